import math

import numpy as np

from claims.truth.gaussians import exact
from steeraudit.ledger.quantity import about, carry
from steeraudit.plugin import claims
from steeraudit.stats.formulas import fisher_angle, whitening_gain
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.scores import gaussian_auroc


def plane(kappa, r):
    """Rows with covariance diag(kappa, 1) and gap (1, r), and their unshrunk Fisher direction."""
    rows = exact([1, r], [kappa, 1])
    return rows, ClassScatter(*rows).whitened_gap(rho=0)


def angle_of(cosine):
    """In radians, and inside the quadrant even for a cosine that its tolerance has moved out of (0, 1)."""
    return math.acos(np.clip(cosine, 0, math.nextafter(1, 0)))


def lever_for(gain, r):
    """The inverse of ``whitening_gain`` for kappa >= 1. No kappa gives a loss, so 1 is the nearest."""
    excess = max(gain**2 - 1, 0) * (1 + r**2) ** 2 / r**2  # kappa + 1 / kappa - 2
    return 1 + (excess + math.sqrt(excess * (excess + 4))) / 2


def angle(claim, evidence, column="cos_theta_v1"):
    return carry(angle_of, evidence.geometry().loc[claim.layer, column])


def tangent(claim, evidence):
    return carry(math.tan, angle(claim, evidence))


def lever(claim, evidence):
    return evidence.geometry().loc[claim.layer, "lambda1_over_lambda2"]


def forecast_angle(claim, evidence):
    return carry(fisher_angle, lever(claim, evidence), angle(claim, evidence))


def forecast_gain(claim, evidence):
    return carry(whitening_gain, lever(claim, evidence), tangent(claim, evidence))


def whitened_dprime(claim, evidence):
    """The ledger has the printed value once, in the table of refits."""
    if evidence.kind == "derived":
        return evidence.printed(f"truth.outlier.all.L{claim.layer}")
    return evidence.layer_sweep().loc[claim.layer, "whitened_dprime"]


def held_out_gain(claim, evidence):
    return whitened_dprime(claim, evidence) / evidence.layer_sweep().loc[claim.layer, "plain_dprime"]


def effective_lever(claim, evidence):
    return carry(lever_for, held_out_gain(claim, evidence), tangent(claim, evidence))


@claims("truth.plane.lever")
def test_whitening_is_a_rotation(claim, evidence):
    _, (along, across) = plane(**claim.given)
    forecast = fisher_angle(claim.given["kappa"], math.atan(claim.given["r"]))
    claim.check({"fitted less forecast": math.atan2(across, along) - forecast})


@claims("truth.plane.gain_formula")
def test_gain_has_the_closed_form(claim, evidence):
    rows, whitened = plane(**claim.given)
    fisher, plain = rows.score(np.stack([whitened, ClassScatter(*rows).gap])).dprime
    claim.check({"fitted less forecast": fisher / plain - whitening_gain(**claim.given)})


@claims("truth.plane.cities.kappa")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.plane.phi_mm*")
def test_angle_of_the_mass_mean(claim, evidence):
    claim.check(carry(math.degrees, angle(claim, evidence)))


@claims("*.r", "*.r.derived")
def test_its_tangent(claim, evidence):
    claim.check(tangent(claim, evidence))


@claims("truth.plane.phi_f*")
def test_forecast_angle(claim, evidence):
    claim.check(carry(math.degrees, forecast_angle(claim, evidence)))


@claims("truth.plane.gain_squared*")
def test_forecast_squared_gain(claim, evidence):
    claim.check(carry(np.square, forecast_gain(claim, evidence)))


@claims("*.gain", "*.gain.derived")
def test_forecast_gain(claim, evidence):
    claim.check(forecast_gain(claim, evidence))


@claims("truth.plane.within_a_degree")
def test_whitened_direction_is_off_the_axis(claim, evidence):
    claim.check(90 - carry(math.degrees, angle(claim, evidence, "cos_whitened_v1")))


@claims("truth.plane.within_a_degree.derived")
def test_forecast_direction_is_off_the_axis(claim, evidence):
    claim.check(90 - carry(math.degrees, forecast_angle(claim, evidence)))


@claims("truth.plane.same_vector")
def test_the_two_corrections_coincide(claim, evidence):
    claim.check({"cosine less 1": about(evidence.geometry().loc[claim.layer, "cos_whitened_perp"], 1)})


@claims("truth.plane.same_vector.derived")
def test_the_two_corrections_decode_alike(claim, evidence):
    projected = evidence.printed("truth.decode.perp.auroc.L28")
    whitened = carry(gaussian_auroc, whitened_dprime(claim, evidence))
    claim.check({"projected less whitened": about(projected - 0.5, whitened - 0.5)})


@claims("*.gain_measured*")
def test_held_out_gain(claim, evidence):
    claim.check(held_out_gain(claim, evidence))


@claims("*.kappa_eff", "*.kappa_eff.derived")
def test_effective_lever(claim, evidence):
    claim.check(effective_lever(claim, evidence))


@claims("*.kappa_eff_above*")
def test_effective_lever_is_the_longer(claim, evidence):
    claim.check({"effective less eigenvalue ratio": effective_lever(claim, evidence) - lever(claim, evidence)})
