import math
from itertools import pairwise

from claims.truth.pushes import STANDARD_ERRORS, Cell, cells, mean, median
from steeraudit.ledger.quantity import Quantity, about, carry, count_positive
from steeraudit.plugin import claims


def off_the_axis(cell):
    return abs(mean(cell.arm("v1")) - mean(cell.arm("plain")))


@claims("*.wrong_sign.*")
def test_the_push_favours_the_false_completion(claim, evidence):
    claim.check({"p below the level": Cell(evidence).clearance("plain", -1)})


@claims("*.other_layers.counterfact")
def test_other_depths_are_inside_the_null(claim, evidence):
    claim.check({str(cell): -cell.significance("plain") for cell in cells(evidence)})


@claims("*.sigmas")
def test_size_in_null_deviations(claim, evidence):
    claim.check(Cell(evidence).sigmas("plain"))


@claims("*.sigmas.derived")
def test_size_by_the_printed_deviation(claim, evidence):
    sd = evidence.printed("truth.steer.perp.A.L28") / evidence.printed("truth.steer.perp.sigmas")
    claim.check(-evidence.printed("truth.steer.plain.A.median.L28") / sd)


@claims("*.positive_inside")
def test_no_seed_is_significantly_right(claim, evidence):
    cell = Cell(evidence)
    null = cell.null()
    claim.check({f"seed {seed}": -null.clearance(a, 1) for seed, a in enumerate(cell.responses("plain"))})


@claims("*.chi.p_median", "*.chi.p_mean")
def test_rank_of_the_slope(claim, evidence):
    cell, summary = Cell(evidence), median if claim.id.endswith("median") else mean
    claim.check(cell.null_of_slopes().p(summary(cell.slopes("plain"))))


@claims("*.chi.p_*.derived")
def test_a_rank_p_counts_draws(claim, evidence):
    count = evidence.printed(claim.id.removesuffix(".derived")) * evidence.printed("truth.steer.null_draws.main").value
    claim.check({"from a whole number": count - round(count.value)})


@claims("*.chi.L28")
def test_slope(claim, evidence):
    claim.check(median(Cell(evidence).slopes("plain")))


@claims("*.A.median.L28")
def test_median_response(claim, evidence):
    claim.check(Cell(evidence).median("plain"))


@claims("*.turns_back")
def test_the_response_turns_back(claim, evidence):
    cell = Cell(evidence)
    before, last = (median(cell.responses("plain", h)) for h in cell.settings("steering").magnitudes[-2:])
    claim.check({"fall over the last step": abs(before) - abs(last)})


@claims("*.turns_back.derived")
def test_the_printed_slope_is_diluted(claim, evidence):
    response, chi = (evidence.printed(f"truth.steer.plain.{name}.L28") for name in ("A.median", "chi"))
    claim.check({"A(1) beyond chi": abs(response) - abs(chi)})


@claims("*.positive_seeds")
def test_positive_seeds(claim, evidence):
    claim.check(Cell(evidence).positive_seeds("plain"))


@claims("*.positive_seeds.derived")
def test_the_printed_seeds_add_up(claim, evidence):
    claim.check(
        evidence.printed("truth.steer.seeds").value - evidence.printed("truth.steer.plain.negative_seeds").value
    )


@claims("*.negative_seeds")
def test_negative_seeds(claim, evidence):
    claim.check(count_positive(-a for a in Cell(evidence).responses("plain")))


@claims("*.negative_two_layers")
def test_the_sign_recurs(claim, evidence):
    claim.check({str(cell): -cell.median("plain") for cell in cells(evidence)})


@claims("*.A.L2?")
def test_mean_of_an_arm(claim, evidence):
    claim.check(mean(Cell(evidence).arm(claim.at["direction"])))


@claims("*.A.L28.derived")
def test_the_plain_response_is_made_of_the_other_two(claim, evidence):
    names = "truth.rogue.alignment.counterfact.L28", "truth.steer.v1.A.L28", "truth.steer.perp.A.L28"
    claim.check(carry(lambda cos, v1, perp: cos * v1 + math.sqrt(1 - cos**2) * perp, *map(evidence.printed, names)))


@claims("*.agree.L20")
def test_the_top_axis_steers_alike(claim, evidence):
    claim.check(off_the_axis(Cell(evidence)))


@claims("*.agree.L20.derived")
def test_the_printed_responses_are_alike(claim, evidence):
    claim.check(abs(evidence.printed("truth.steer.v1.A.L20") - evidence.printed("truth.steer.plain.A.L20")))


@claims("*.v1.tracks")
def test_the_top_axis_steers_alike_at_every_depth(claim, evidence):
    claim.check({str(cell): 0.01 - off_the_axis(cell) for cell in cells(evidence)})


@claims("*.null_widens")
def test_the_null_widens(claim, evidence):
    cell = Cell(evidence)
    sd = {h: cell.null(h).sd for h in cell.settings("steering_null").magnitudes}
    claim.check({f"h = {low:g} to {high:g}": sd[high] - sd[low] for low, high in pairwise(sd)})


@claims("*.generic_even")
def test_random_pushes_average_out(claim, evidence):
    null = Cell(evidence).null()
    error = null.sd.value / math.sqrt(null.draws)
    claim.check({"mean A": Quantity(null.values.mean(), {"sampling error": STANDARD_ERRORS * error})})


@claims("*.norm_matched")
def test_probes_and_null_are_pushed_as_far(claim, evidence):
    cell = Cell(evidence)
    full, gaps = evidence.geometry().loc[cell.layer, "class_gap"], cell.responses("plain", column="class_gap")
    claim.check({f"seed {seed}": about(gap, full) for seed, gap in enumerate(gaps)})
