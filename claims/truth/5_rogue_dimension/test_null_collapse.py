import numpy as np

from claims.truth.decoding import room_under_null
from steeraudit.ledger.quantity import about
from steeraudit.plugin import claims

LAYERS = 8, 20, 24, 28


@claims("truth.rogue.null_collapse")
def test_random_directions_match_the_mass_mean(claim, evidence):
    share, alignment, d = claim.given["top_share"], claim.given["alignment"], 128
    variances = np.r_[share, np.full(d - 1, (1 - share) / (d - 1))]
    gap = np.r_[alignment, np.sqrt(1 - alignment**2), np.zeros(d - 2)]

    def dprime(directions):
        return np.abs(directions @ gap) / np.sqrt(directions**2 @ variances)

    median = evidence.simulate(lambda rng: np.median(dprime(rng.standard_normal((25, d)))))
    claim.check({"random less mass-mean": about(median, dprime(gap))})


@claims("truth.rogue.dprime.*", "truth.rogue.null_median.*")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.rogue.third_decimal*")
def test_null_median_is_the_plain_value(claim, evidence):
    sweep = evidence.layer_sweep()
    apart = {layer: abs(sweep.loc[layer, "plain_dprime"] - sweep.loc[layer, "null_dprime_p50"]) for layer in LAYERS}
    claim.check({f"layer {layer}": 0.005 - distance for layer, distance in apart.items()})


@claims("truth.rogue.inside_null")
def test_plain_probe_is_inside_the_null(claim, evidence):
    claim.check({f"layer {layer}": room_under_null(evidence.layer_sweep(), layer) for layer in LAYERS})


@claims("truth.rogue.null_p95.range")
def test_top_of_the_null(claim, evidence):
    claim.check([evidence.layer_sweep().loc[layer, "null_dprime_p95"] for layer in LAYERS])


@claims("truth.rogue.null_p95.range.derived")
def test_top_of_the_null_in_the_appendix(claim, evidence):
    claim.check([evidence.printed(f"truth.outlier.null.L{layer}") for layer in LAYERS])


@claims("truth.rogue.more_data")
def test_more_rows_leave_it_inside(claim, evidence):
    claim.check({f"layer {claim.layer}": room_under_null(evidence.large_sample(), claim.layer)})
