import math

import numpy as np

from claims.truth.shuffling import excesses, fitted, grid_size, pooled_points
from steeraudit.ledger.quantity import Quantity, about, carry, count_positive
from steeraudit.plugin import claims
from steeraudit.stats.arrays import unit
from steeraudit.stats.directions import mass_mean
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.scores import auroc


def point(claim, evidence, column):
    return evidence.shuffled_by_dataset().loc[(claim.at["variant"], int(claim.at["N"])), column]


@claims("truth.shuffled.auroc.N100", "truth.shuffled.auroc.N100.rounded")
def test_shuffled_labels_are_separated(claim, evidence):
    claim.check(point(claim, evidence, "excess_mean") + 0.5)


@claims("truth.shuffled.auroc.N100.sd")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.rounded.derived")
def test_rounding_of_a_printed_number(claim, evidence):
    claim.check(evidence.printed(claim.id.removesuffix(".rounded.derived")))


@claims("truth.shuffled.true_close.N100")
def test_true_labels_do_little_better(claim, evidence):
    shuffled, true = point(claim, evidence, "excess_mean"), point(claim, evidence, "true_auroc_mean") - 0.5
    claim.check({"shuffled minus true": about(shuffled, true)})


@claims("truth.shuffled.permutations")
def test_permutations(claim, evidence):
    claim.check(evidence.settings("shuffled_by_dataset").permutations)


@claims("truth.shuffled.[ab]", "truth.shuffled.[ab].rounded")
def test_pooled_law(claim, evidence):
    claim.check(fitted(claim.id.split(".")[2], pooled_points(evidence)))


@claims("truth.shuffled.n_small")
def test_smallest_sample(claim, evidence):
    claim.check(min(min(evidence.settings("shuffled_pooled", model).sizes) for model in claim.models))


@claims("truth.shuffled.n_max")
def test_largest_sample(claim, evidence):
    claim.check(max(excesses(evidence, claim.model)))


@claims("truth.shuffled.70m_overlap")
def test_smallest_model_has_no_selectivity(claim, evidence):
    true, shuffled = excesses(evidence, claim.model, "true_auroc"), excesses(evidence, claim.model)

    def chance(n):
        """Two standard errors, as the post allows its planted control. One chance AUROC has variance 1 / 3N."""
        return Quantity(0, {"sampling error": 2 * math.sqrt(2 / (3 * n))})

    claim.check({f"N = {n}": true[n] - shuffled[n] + chance(n) for n in true})


@claims("truth.shuffled.points")
def test_number_of_points(claim, evidence):
    claim.check(sum(grid_size(evidence, model) for model in claim.models))


@claims("truth.shuffled.dropped")
def test_negative_points(claim, evidence):
    claim.check(count_positive(-excess for excess in excesses(evidence, claim.model).values()))


@claims("truth.shuffled.dropped.no_others")
def test_larger_models_lose_no_point(claim, evidence):
    claim.check({f"{model} at N = {n}": y for model in claim.models for n, y in excesses(evidence, model).items()})


@claims("truth.shuffled.two_parameters")
def test_only_the_class_means_matter(claim, evidence):
    x, labels = evidence.rng().exponential(size=(40, 8)), np.arange(40) % 2 == 1
    from_means = unit(x[labels].mean(axis=0) - x[~labels].mean(axis=0))
    claim.check({"distance": np.linalg.norm(mass_mean(ClassScatter(x, labels)) - from_means)})


@claims("truth.shuffled.held_out_half")
def test_held_out_rows_score_chance(claim, evidence):
    labels = np.arange(100) % 2 == 1

    def trial(rng):
        train, held_out = rng.standard_normal((2, len(labels), 16)) + labels[:, None]
        direction = mass_mean(ClassScatter(train, rng.permutation(labels)))
        return auroc(held_out @ direction, rng.permutation(labels))

    claim.check({"AUROC over 1/2": evidence.simulate(trial) - 0.5})


@claims("truth.shuffled.exponent_theory")
def test_excess_falls_as_root_n(claim, evidence):
    def excess(n):
        labels = np.arange(n) % 2 == 1

        def trial(rng):
            x = rng.standard_normal((n, 6))
            return auroc(x @ ClassScatter(x, labels).gap, labels) - 0.5

        return evidence.simulate(trial)

    small, large = 64, 640
    exponent = carry(math.log, excess(large) / excess(small)) / math.log(large / small)
    claim.check({"exponent plus 1/2": exponent + 0.5})
