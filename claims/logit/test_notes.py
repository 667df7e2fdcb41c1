from functools import cache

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


def holm_p(evidence):
    counts = blend_counts(evidence)
    adjusted = cached_holm(tuple(fisher_p(count, ablation_count(evidence, "none")) for count in counts.values()))
    return adjusted[list(counts).index(BEST_BLEND)]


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
