import math

from claims.truth.pushes import Cell, cells, mean, median, side_of
from steeraudit.experiments.steering_null import MAIN_CELLS
from steeraudit.ledger.quantity import carry, count_positive, smallest
from steeraudit.models.catalog import MODELS
from steeraudit.plugin import claims


def interval(cell, direction):
    return cell.gradient(direction, "ci_low"), cell.gradient(direction, "ci_high")


def main_shares(evidence):
    return [cell.gradient("v1", "plane_share") for cell in cells(evidence) if (cell.dataset, cell.layer) in MAIN_CELLS]


def printed_scale(evidence):
    """c |g| on counterfact at layer 28, which turns an overlap into a predicted chi."""
    return evidence.printed("truth.grad.e2.predicted.L28") / evidence.printed("truth.grad.e2.L28")


def predicted_and_measured(claim, evidence):
    cell = Cell(evidence)
    printed = "truth.steer.cities.plain.chi.L28" if claim.dataset == "cities" else "truth.steer.plain.chi.L28"
    measured = evidence.printed(printed) if evidence.kind == "derived" else median(cell.slopes("plain"))
    return cell.gradient("plain", "predicted_chi"), measured


@claims("*.grad.v1.L28", "*.grad.whitened.L2?", "*.e2.L8", "*.e2.L2?", "*.cities.plain.L2?", "*.predicted.L*[0-9]")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.ci")
def test_interval(claim, evidence):
    claim.check(interval(Cell(evidence), claim.at["direction"]))


@claims("*.predicted.L28.derived")
def test_the_printed_overlaps_cancel(claim, evidence):
    names = "truth.rogue.alignment.counterfact.L28", "truth.grad.v1.L28", "truth.grad.e2.L28"
    overlap = carry(lambda cos, v1, e2: cos * v1 + math.sqrt(1 - cos**2) * e2, *map(evidence.printed, names))
    claim.check(printed_scale(evidence) * overlap)


@claims("truth.grad.plain.L24", "truth.grad.plain.L28")
def test_the_overlap_is_unresolved(claim, evidence):
    low, high = interval(Cell(evidence), claim.at["direction"])
    claim.check({"low end below zero": -low, "high end above zero": high})


@claims("truth.grad.plain.L20")
def test_the_overlap_is_negative(claim, evidence):
    claim.check({"high end below zero": -Cell(evidence).gradient("plain", "ci_high")})


@claims("*.cities.whitened.L28", "*.e2.early")
def test_the_overlap_is_not_positive(claim, evidence):
    claim.check({str(cell): -cell.gradient(claim.at["direction"], "ci_low") for cell in cells(evidence)})


@claims("*.sign_predicts")
def test_what_overlaps_steers_correctly(claim, evidence):
    margins = {}
    for cell in cells(evidence):
        right, other = ("plain", "whitened") if cell.dataset == "cities" else ("whitened", "plain")
        margins |= {
            f"{right} overlaps, {cell}": cell.gradient(right, "ci_low"),
            f"{right} steers, {cell}": cell.clearance(right, 1),
            f"{other} does not overlap, {cell}": -cell.gradient(other, "ci_low"),
            f"{other} does not steer, {cell}": -cell.clearance(other, 1),
        }
    claim.check(margins)


@claims("*.v1_sets_sign")
def test_the_top_axis_sets_the_plain_sign(claim, evidence):
    claim.check({str(cell): cell.median("plain") * side_of(cell.gradient("v1")) for cell in cells(evidence)})


@claims("*.sign_all_layers")
def test_the_overlap_sets_the_projected_sign(claim, evidence):
    claim.check(count_positive(cell.median("perp") * side_of(cell.gradient("perp")) for cell in cells(evidence)))


@claims("*.resolved_significant")
def test_a_resolved_overlap_steers_significantly(claim, evidence):
    exceptions = []
    for cell in cells(evidence):
        low, high = interval(cell, "perp")
        exceptions += [smallest([end, -cell.clearance("perp", side)]) for end, side in ((low, 1), (-high, -1))]
    claim.check({"resolved but not significant": count_positive(exceptions)})


@claims("*.not_linear", "*.not_linear.same_seed")
def test_the_response_is_beyond_the_interval(claim, evidence):
    cell = Cell(evidence)
    scale = evidence.geometry().loc[cell.layer, "class_gap"] * cell.gradient("v1", "g_norm")
    response = cell.arm("v1")[0] if claim.beside else mean(cell.arm("v1"))
    claim.check({"beyond the low end": scale * cell.gradient("v1", "ci_low") - response})


@claims("*.not_linear.derived")
def test_the_printed_response_is_beyond_the_interval(claim, evidence):
    lowest = printed_scale(evidence) * evidence.printed("truth.grad.v1.L28.ci")
    claim.check({"beyond the low end": lowest - evidence.printed("truth.steer.v1.A.L28")})


@claims("*.cities.agreement*")
def test_the_prediction_holds_on_cities(claim, evidence):
    predicted, measured = predicted_and_measured(claim, evidence)
    claim.check(abs(predicted / measured - 1))


@claims("*.disagreement*")
def test_the_prediction_fails_on_counterfact(claim, evidence):
    predicted, measured = predicted_and_measured(claim, evidence)
    claim.check({"beyond ten times the prediction": abs(measured) - 10 * abs(predicted)})


@claims("*.plane.main_cells")
def test_share_of_the_plane_at_the_main_cells(claim, evidence):
    claim.check(main_shares(evidence))


@claims("*.plane.twice_chance")
def test_cells_at_twice_chance(claim, evidence):
    chance = math.sqrt(2 / MODELS[claim.model].width)
    claim.check(count_positive(share - 2 * chance for share in main_shares(evidence)))


@claims("*.plane.all_cells")
def test_share_of_the_plane(claim, evidence):
    claim.check([cell.gradient("v1", "plane_share") for cell in cells(evidence)])


@claims("*.plane.main_cells.derived")
def test_share_by_the_printed_overlaps(claim, evidence):
    claim.check(carry(math.hypot, evidence.printed("truth.grad.v1.L28"), evidence.printed("truth.grad.e2.L28")))


@claims("*.plane.chance")
def test_share_of_a_random_plane(claim, evidence):
    claim.check(math.sqrt(2 / evidence.printed("truth.setup.width.2_8b").value))
