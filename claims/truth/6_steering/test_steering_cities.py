from claims.truth.pushes import Cell, cells, median
from steeraudit.ledger.quantity import largest
from steeraudit.plugin import claims


@claims("*.seeds")
def test_positive_seeds(claim, evidence):
    claim.check(Cell(evidence).positive_seeds(claim.at["direction"]))


@claims("*.chi.*")
def test_slope(claim, evidence):
    claim.check(median(Cell(evidence).slopes(claim.at["direction"])))


@claims("*.clears.L28")
def test_the_push_favours_the_true_completion(claim, evidence):
    claim.check({"p below the level": Cell(evidence).clearance("plain", 1)})


@claims("*.other_layers")
def test_other_depths_are_inside_the_null(claim, evidence):
    claim.check({str(cell): -cell.significance("plain") for cell in cells(evidence)})


@claims("*.inversion_confined")
def test_the_control_is_never_inverted(claim, evidence):
    claim.check({str(cell): largest([cell.median("plain"), -cell.median("whitened")]) for cell in cells(evidence)})
