import math

from claims.truth.pushes import Cell, mean, median, side_of
from steeraudit.experiments.steering_cell import DIRECTIONS
from steeraudit.ledger.quantity import about
from steeraudit.plugin import claims


def predictions(cell):
    """The predicted chi of each direction, with v1 turned the way that the plain push goes.

    The gradient's v1 points along the class gap, but a push is signed by its training AUROC, which can reverse it.
    """
    chi = {name: cell.gradient(name, "predicted_chi") for name in DIRECTIONS}
    cos = min(cell.gradient("plain", "cos_theta_v1").value, 1)
    along_the_gap = cos * chi["v1"].value + math.sqrt(1 - cos**2) * chi["perp"].value
    return chi | {"v1": math.copysign(1, along_the_gap * chi["plain"].value) * chi["v1"]}


@claims("*.sign.*")
def test_the_push_has_the_same_sign(claim, evidence):
    claim.check({"median A on the post's side": claim.given["side"] * Cell(evidence).median(claim.at["direction"])})


@claims("*.v1_tracks")
def test_the_top_axis_steers_alike(claim, evidence):
    cell = Cell(evidence)
    claim.check({"v1 minus plain": about(mean(cell.arm("v1")), mean(cell.arm("plain")))})


@claims("*.gradient.*")
def test_the_gradient_predicts_each_sign(claim, evidence):
    cell, margins = Cell(evidence), {}
    for name, chi in predictions(cell).items():
        responses = cell.responses(name)
        response = median(responses) if claim.id.endswith("median") else responses[0]
        margins[f"{name} A on the predicted side"] = response * side_of(chi)
    claim.check(margins)


@claims("*.clears.*")
def test_the_push_clears_the_null(claim, evidence):
    cell, direction, side = Cell(evidence), claim.at["direction"], claim.given["side"]
    claim.check(
        {
            "mean A on the post's side": side * mean(cell.responses(direction)),
            "p below 0.05": cell.clearance(direction, side),
        }
    )
