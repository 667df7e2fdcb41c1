from functools import cache
from itertools import combinations

import numpy as np

from claims.logit.conclusions import PROJECTION
from claims.logit.printed import ablation_count, blend_counts, pooled_window
from claims.logit.runs import UNSTEERED, Runs
from steeraudit.ledger.sampled import Sampled
from steeraudit.plugin import claims
from steeraudit.stats.counts import LEVEL, fisher_p, holm

BEST_BLEND = "top200_l075"
cached_holm = cache(holm)  # statsmodels collects garbage in every call, which takes a tenth of a second


def p_values(evidence):
    counts = {"test_d": ablation_count(evidence, "full200"), "pooled": pooled_window(evidence)}
    counts |= {"lambda075": blend_counts(evidence)[BEST_BLEND]}
    return {name: fisher_p(count, ablation_count(evidence, "none")) for name, count in counts.items()}


def blend_p_values(evidence):
    return {arm: fisher_p(count, ablation_count(evidence, "none")) for arm, count in blend_counts(evidence).items()}


def holm_p(evidence, arm=BEST_BLEND):
    family = blend_p_values(evidence)
    return cached_holm(tuple(family.values()))[list(family).index(arm)]


@claims("*.lex.p")
def test_the_lexical_contrast(claim, evidence):
    claim.check(fisher_p(*(evidence.printed_count(f"logit.lexical.lex.{a}.hits") for a in ("steered", "unsteered"))))


@claims("*.lambda075.p", "*.test_d.p", "*.pooled.p")
def test_a_contrast_with_no_steering(claim, evidence):
    claim.check(p_values(evidence)[claim.id.split(".")[-2]])


@claims("*.holm.cells")
def test_the_family(claim, evidence):
    claim.check(len(set(evidence.settings("lambda_surface").arms) - {UNSTEERED, PROJECTION}))


@claims("*.holm.p")
def test_the_corrected_p(claim, evidence):
    claim.check(holm_p(evidence))


@claims("*.holm.steps")
def test_the_correction_is_the_closed_bonferroni_test(claim, evidence):
    """On the smallest p, Holm's method and Bonferroni's agree. Only the others tell them apart."""
    family = blend_p_values(evidence)
    subsets = [subset for size in range(len(family)) for subset in combinations(family, size + 1)]
    bonferroni = {subset: min(1, len(subset) * min(map(family.get, subset))) for subset in subsets}
    claim.check({arm: holm_p(evidence, arm) - max(bonferroni[s] for s in subsets if arm in s) for arm in family})


@claims("*.holm.not_significant")
def test_the_correction_removes_the_significance(claim, evidence):
    claim.check({"p above the level": holm_p(evidence) - LEVEL})


@claims("*.headline_not_significant")
def test_neither_headline_is_significant(claim, evidence):
    claim.check({name: p_values(evidence)[name] - LEVEL for name in ("test_d", "pooled")})


@claims("*.pooled.count.derived")
def test_the_printed_counts_add_up(claim, evidence):
    claim.check(str(pooled_window(evidence)))


@claims("*.pooled.count")
def test_the_pooled_rate(claim, evidence):
    """The seeds take turns among the three K, so that our trials are independent."""
    runs = Runs(evidence)
    turns = np.arange(runs.settings.seeds) % len(runs.steered)
    claim.check(Sampled(np.choose(turns, [runs[arm] for arm in runs.steered]), runs[UNSTEERED], claim.count().trials))


@claims("logit.ext.*")
def test_not_checkable(claim):
    """The ledger says why."""
