from itertools import pairwise

from claims.truth.pushes import Cell, cells, median
from steeraudit.ledger.quantity import about, count_positive
from steeraudit.plugin import claims


def whitened_by_h(cell):
    return {h: median(cell.responses("whitened", h)) for h in cell.settings("steering").magnitudes}


@claims("*.chi.L28")
def test_slope(claim, evidence):
    claim.check(median(Cell(evidence).slopes("whitened")))


@claims("*.A.median.L28", "*.perp.A.*")
def test_median_response(claim, evidence):
    claim.check(Cell(evidence).median(claim.at["direction"]))


@claims("*.whitened.A.L28")
def test_the_response_equals_the_slope(claim, evidence):
    cell = Cell(evidence)
    claim.check({"A minus chi": about(cell.median("whitened"), median(cell.slopes("whitened")))})


@claims("*.linear")
def test_the_response_is_linear(claim, evidence):
    cell = Cell(evidence)
    chi = median(cell.slopes("whitened"))
    claim.check({f"h = {h:g}": about(response, h * chi) for h, response in whitened_by_h(cell).items()})


@claims("*.monotone")
def test_the_response_is_monotone(claim, evidence):
    by_h = {0: 0} | whitened_by_h(Cell(evidence))
    claim.check({f"h = {low:g} to {high:g}": by_h[high] - by_h[low] for low, high in pairwise(by_h)})


@claims("*.same_size")
def test_the_correction_keeps_the_size(claim, evidence):
    cell = Cell(evidence)
    claim.check({"whitened plus plain": about(cell.median("whitened"), -cell.median("plain"))})


@claims("*.sign.L28")
def test_the_push_favours_the_true_completion(claim, evidence):
    claim.check({"p below the level": Cell(evidence).clearance(claim.at["direction"], 1)})


@claims("*.wrong_sign.L8")
def test_the_push_favours_the_false_completion(claim, evidence):
    claim.check({"p below the level": Cell(evidence).clearance("perp", -1)})


@claims("*.clear_seeds")
def test_seeds_that_clear_the_null(claim, evidence):
    cell = Cell(evidence)
    null = cell.null()
    claim.check(count_positive(null.clearance(a, 1) for a in cell.responses("whitened")))


@claims("*.sigmas")
def test_size_in_null_deviations(claim, evidence):
    claim.check(Cell(evidence).sigmas(claim.at["direction"]))


@claims("*.sigmas.derived")
def test_size_by_the_printed_deviation(claim, evidence):
    sd = evidence.printed("truth.steer.perp.A.L28") / evidence.printed("truth.steer.perp.sigmas")
    claim.check(evidence.printed("truth.steer.whitened.A.median.L28") / sd)


@claims("*.inside_null.L8")
def test_whitening_is_inside_the_null_early(claim, evidence):
    claim.check({"p above the level": -Cell(evidence).significance("whitened")})


@claims("*.positive_seeds")
def test_positive_seeds(claim, evidence):
    claim.check(Cell(evidence).positive_seeds("perp"))


@claims("*.p.L28")
def test_every_seed_is_beyond_every_draw(claim, evidence):
    cell = Cell(evidence)
    null, bound = cell.null(), claim.given["bound"]
    claim.check({f"seed {seed}": null.clearance(a, 1, bound) for seed, a in enumerate(cell.responses("perp"))})


@claims("*.p.L28.derived")
def test_the_bound_is_one_draw(claim, evidence):
    claim.check(1 / evidence.printed("truth.steer.null_draws.main").value)


@claims("*.p.L8")
def test_rank_p(claim, evidence):
    claim.check(Cell(evidence).p("perp"))


@claims("*.corrections_fail_early")
def test_neither_correction_works_early(claim, evidence):
    claim.check({f"{name}, {cell}": -cell.median(name) for cell in cells(evidence) for name in ("whitened", "perp")})
