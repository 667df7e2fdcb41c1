import math
from dataclasses import replace

import numpy as np

from claims.truth.gaussians import sampled
from claims.truth.shuffling import curves
from steeraudit.experiments.protocol import published_layer
from steeraudit.ledger.quantity import about, carry, largest, smallest
from steeraudit.plugin import claims
from steeraudit.stats.formulas import COLLAPSE_CONSTANT, shuffled_dprime
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.scores import dprime, gaussian_auroc

LABELS = np.arange(100) % 2 == 1
SPECTRUM = 0.9 ** np.arange(48)  # PR is 19, so that a count of the width would fail


def noise(rng):
    return sampled(rng, len(LABELS), np.zeros(len(SPECTRUM)), SPECTRUM).x


def constants(evidence):
    return [constant for curve in curves(evidence) for constant in curve.constants().values()]


def printed_span(evidence, claim_id):
    return [evidence.printed(claim_id, end) for end in (0, 1)]


def span(evidence, claim_id):
    """C on the claim's grids; or on derived evidence, the ends that ``claim_id`` prints."""
    return printed_span(evidence, claim_id) if evidence.kind == "derived" else constants(evidence)


def with_and_without_droppers(evidence):
    (clean,) = curves(evidence)
    return replace(clean, variant="all"), clean


def checked(column, *chosen):
    """A column of the Gaussian check, at each curve's selected layer and at every size."""
    cells = {}
    for curve in chosen:
        evidence, dataset = curve.evidence, curve.dataset
        table, layer = evidence.gaussian_check(dataset=dataset), published_layer(evidence.claim.model, dataset)
        for n in evidence.settings("gaussian_check", dataset=dataset).sizes:
            cells[f"{curve.name} at N = {n}"] = table.loc[(curve.variant, layer, n), column]
    return cells


@claims("truth.pr.theory.direction_law")
def test_law_of_the_shuffled_gap(claim, evidence):
    def standardised_gap(rng):
        return ClassScatter(noise(rng), LABELS).gap / np.sqrt(4 * SPECTRUM / len(LABELS))

    mean = evidence.simulate(lambda rng: standardised_gap(rng).mean())
    variance = evidence.simulate(lambda rng: np.mean(standardised_gap(rng) ** 2))
    claim.check({"mean": mean, "variance over prediction, less 1": variance - 1})


@claims("truth.pr.theory.dprime")
def test_noise_separates_by_its_participation_ratio(claim, evidence):
    def trial(rng):
        x = noise(rng)
        return dprime(x @ ClassScatter(x, LABELS).gap, LABELS)

    predicted = shuffled_dprime(SPECTRUM.sum() ** 2 / (SPECTRUM**2).sum(), len(LABELS))
    claim.check({"d' minus prediction": about(evidence.simulate(trial), predicted)})


@claims("truth.pr.theory.constant")
def test_limit_of_the_constant(claim, evidence):
    ratio, n = 10, 1e9
    claim.check((gaussian_auroc(shuffled_dprime(ratio, n)) - 0.5) * math.sqrt(n / ratio))


@claims("*.collapse.cities", "*.collapse.larger_than", "*.collapse.counterfact_clean")
def test_set_is_on_the_prediction(claim, evidence):
    (curve,) = curves(evidence)
    claim.check({f"N = {n}": about(constant, COLLAPSE_CONSTANT) for n, constant in curve.constants().items()})


@claims("truth.pr.sp_en_trans.above*")
def test_translations_are_above_it(claim, evidence):
    claim.check(constant / COLLAPSE_CONSTANT - 1 for constant in span(evidence, "truth.pr.C.sp_en_trans"))


@claims("truth.pr.C.range", "truth.pr.C.sp_en_trans")
def test_span_of_the_constant(claim, evidence):
    claim.check(constants(evidence))


@claims("truth.pr.C.range.derived", "truth.pr.C.sp_en_trans.derived")
def test_printed_fits_stay_in_the_span(claim, evidence):
    low, high = printed_span(evidence, claim.id.removesuffix(".derived"))
    fits = constants(evidence)
    claim.check({"above the low end": smallest(fits) - low, "below the high end": high - largest(fits)})


@claims("truth.pr.C.flat*")
def test_constant_is_flat_within_a_set(claim, evidence):
    def variation(curve):
        if evidence.kind == "derived":  # a and PR cancel, and so does their rounding
            reach = curve["n_max"].value / curve.settings.smallest
            ratio = carry(lambda b: reach ** abs(b + 0.5), curve["b"])
        else:  # PR cancels
            scaled = [excess * math.sqrt(n) for n, excess in curve.excesses().items()]
            ratio = largest(scaled) / smallest(scaled)
        return carry(lambda ratio: (ratio - 1) / (ratio + 1), ratio)

    claim.check(map(variation, curves(evidence)))


@claims("truth.pr.C.n_span")
def test_reach_of_the_longest_grid(claim, evidence):
    claim.check(largest(curve["n_max"] / curve.settings.smallest for curve in curves(evidence)))


@claims("truth.pr.C.bracket*")
def test_sets_bracket_the_prediction(claim, evidence):
    values = span(evidence, "truth.pr.C.range")
    claim.check({"below": COLLAPSE_CONSTANT - smallest(values), "above": largest(values) - COLLAPSE_CONSTANT})


@claims("truth.pr.a_factor*", "truth.pr.pr_factor*")
def test_spread_across_sets(claim, evidence):
    values = [curve[claim.id.split(".")[2].removesuffix("_factor")] for curve in curves(evidence)]
    claim.check(largest(values) / smallest(values))


@claims("truth.pr.larger_than.smallest*")
def test_most_concentrated_set_has_least_slack(claim, evidence):
    *others, lowest = curves(evidence)
    claim.check({f"{name} of {curve.name}": curve[name] - lowest[name] for curve in others for name in ("pr", "a")})


@claims("truth.pr.larger_than.top_share*")
def test_top_share(claim, evidence):
    (curve,) = curves(evidence)
    claim.check(curve["top_share"])


@claims("truth.pr.collapse.counterfact_full*")
def test_droppers_break_the_collapse(claim, evidence):
    whole, clean = (
        [abs(constant - COLLAPSE_CONSTANT) for constant in curve.constants().values()]
        for curve in with_and_without_droppers(evidence)
    )
    claim.check({"with over without": smallest(whole) - largest(clean)})


@claims("truth.pr.droppers.own_v1")
def test_droppers_carry_the_top_axis(claim, evidence):
    # The other rows have no more scatter off that axis than all rows do, and at most their own top share on it.
    # So their part of the scatter along it is at most the ratio of the two top shares' odds.
    whole, clean = (carry(lambda s: s / (1 - s), curve["top_share"]) for curve in with_and_without_droppers(evidence))
    claim.check({"the droppers' least share, over a half": 1 - clean / whole - 0.5})


@claims("truth.pr.droppers.own_kurtosis")
def test_droppers_carry_the_kurtosis(claim, evidence):
    whole, clean = (checked("excess_kurtosis", curve) for curve in with_and_without_droppers(evidence))
    claim.check({name: about(1 - left / whole[name], 1) for name, left in zip(whole, clean.values(), strict=True)})


@claims("truth.pr.gauss_link*")
def test_gaussian_link(claim, evidence):
    claim.check(abs(ratio - 1) for ratio in checked("excess_auroc_ratio", *curves(evidence)).values())


@claims("truth.pr.kurtosis.largest")
def test_translations_have_the_heaviest_tails(claim, evidence):
    *others, translations = curves(evidence)
    least = smallest(checked("excess_kurtosis", translations).values())
    claim.check({name: least - kurtosis for name, kurtosis in checked("excess_kurtosis", *others).items()})


@claims("truth.pr.kurtosis.above_one*")
def test_kurtosis_passes_one(claim, evidence):
    if evidence.kind == "derived":
        values = printed_span(evidence, "truth.pr.kurtosis.sp_en_trans")
    else:
        values = checked("excess_kurtosis", *curves(evidence)).values()
    claim.check({"the greatest": largest(values) - claim.given["kurtosis"]})


@claims("truth.pr.kurtosis.sp_en_trans", "truth.pr.kurtosis.others", "truth.pr.dprime_ratio.*")
def test_span_of_a_column(claim, evidence):
    claim.check(checked(claim.column, *curves(evidence)).values())
