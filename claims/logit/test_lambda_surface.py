from itertools import combinations

import numpy as np

from claims.logit import conclusions
from claims.logit.printed import ablation_count, blend_counts
from claims.logit.runs import answer, sampled_cell
from steeraudit.ledger.comparisons import clearest_lead, unpaired_lead
from steeraudit.ledger.quantity import carry
from steeraudit.plugin import claims
from steeraudit.stats.contrast import blend, cosine, row_share


def in_the_plane(share, weight):
    """A blend's cells follow from the reference's R_row alone. The first axis stands for row(W)."""
    u, axis = np.sqrt([share, 1 - share]), np.array([1, 0])
    blended = blend(u, u * axis, weight)
    return {"r_row": row_share(blended, blended * axis), "cosine": cosine(blended, u)}


@claims("*.transport", "*.rank")
def test_sampled_cell(claim, evidence):
    claim.check(sampled_cell(evidence))


@claims("*.r_row", "*.cos")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.r_row.derived", "*.cos.derived")
def test_one_share_gives_every_cell(claim, evidence):
    weight, share = int(claim.at["arm"][-3:]) / 100, evidence.printed("logit.lambda.l050.r_row")
    if weight == 0.5:  # that is this cell, so take the share from the projection's cosine
        share = carry(np.square, evidence.printed("logit.lambda.l100.cos"))
    claim.check(carry(lambda share: in_the_plane(share, weight)[claim.column], share))


@claims("*.nonzero_residual*")
def test_a_part_stays_outside(claim, evidence):
    claim.check(conclusions.nonzero_residual(evidence))


@claims("*.some_transport", "*.projection_fails", "*.rate_range", "*.nonmonotone")
def test_conclusion(claim, evidence):
    claim.check(answer(conclusions, evidence))


@claims("*.some_transport.derived")
def test_every_printed_blend_is_above_no_steering(claim, evidence):
    unsteered = ablation_count(evidence, "none")
    claim.check({arm: unpaired_lead(count, unsteered) for arm, count in blend_counts(evidence).items()})


@claims("*.rate_range.derived")
def test_the_range_of_the_printed_counts(claim, evidence):
    claim.check([count.successes for count in blend_counts(evidence).values()])


@claims("*.nonmonotone.derived")
def test_the_printed_counts_rise_somewhere(claim, evidence):
    pairs = [(inner, outer) for outer, inner in combinations(blend_counts(evidence).values(), 2)]
    claim.check({"the clearest rise towards row(W)": clearest_lead(pairs, unpaired_lead)})
