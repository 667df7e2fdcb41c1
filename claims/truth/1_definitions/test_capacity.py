from steeraudit.ledger.quantity import about
from steeraudit.plugin import claims
from steeraudit.stats.formulas import separable_share


def widths(evidence):
    return {size: evidence.printed(f"truth.setup.width.{size}") for size in ("70m", "410m", "1_4b", "2_8b")}


def shares(evidence, rows_a_dimension):
    """The separable share of labelings at each width of the ladder."""
    return {
        size: separable_share(rows_a_dimension * int(d.value), int(d.value)) for size, d in widths(evidence).items()
    }


@claims("truth.cover.fraction_small_n")
def test_every_labeling_of_few_rows_is_separable(claim, evidence):
    claim.check({size: about(share, 1) for size, share in shares(evidence, 1).items()})


@claims("truth.cover.fraction_capacity")
def test_half_are_separable_at_capacity(claim, evidence):
    claim.check({size: share - 0.5 for size, share in shares(evidence, 2).items()})


@claims("truth.cover.below_capacity", "stress.capacity.training_half")
def test_probing_sits_below_capacity(claim, evidence):
    rows = evidence.printed("truth.data.n") * claim.given["share_of_rows"]
    claim.check({size: 2 * d - rows for size, d in widths(evidence).items()})
