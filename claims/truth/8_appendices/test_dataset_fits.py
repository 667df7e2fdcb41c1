import math
from itertools import pairwise

from claims.truth.shuffling import curves
from steeraudit.ledger.quantity import carry
from steeraudit.plugin import claims


def count(evidence, claim_id):
    """A printed count, which has no rounding."""
    return evidence.printed(claim_id).value


def window(evidence, counterfact, n):
    """The exponent of counterfact up to size n, and its error.

    Not every window's error is printed, so derived evidence takes the whole grid's, which is smaller.
    """
    if evidence.kind == "derived":
        return evidence.printed(f"truth.pr.window.N{n:.0f}"), counterfact["b_se"]
    return counterfact.fit("b", n), counterfact.fit("b_se", n)


@claims("*.a", "*.b", "*.b_se", "*.r2", "*.pr", "*.top_share")
def test_table_entry(claim, evidence):
    (curve,) = curves(evidence)
    claim.check(curve[claim.id.rpartition(".")[2]])


@claims("*.counterfact.n_max", "*.cities.n_max", "*.larger_than.n_max", "*.sp_en_trans.n_max")
def test_end_of_the_grid(claim, evidence):
    (curve,) = curves(evidence)
    claim.check(curve["n_max"])


@claims("*.b_se.derived")
def test_error_follows_from_r2(claim, evidence):
    (curve,) = curves(evidence)
    freedom = curve.settings.points - 2
    claim.check(carry(lambda b, r2: abs(b) * math.sqrt((1 / r2 - 1) / freedom), curve["b"], curve["r2"]))


@claims("truth.pr.droppers")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.pr.droppers.derived")
def test_droppers_are_the_missing_rows(claim, evidence):
    whole, clean = (count(evidence, f"truth.pr.fit.{name}.n_max") for name in ("counterfact", "counterfact_clean"))
    claim.check(whole - clean)


@claims("truth.pr.fit.counterfact_clean.n_max*")
def test_rows_without_droppers(claim, evidence):
    if evidence.kind == "derived":
        claim.check(count(evidence, "truth.pr.cap") - count(evidence, "truth.pr.droppers"))
    else:
        sample = evidence.large_sample()
        claim.check(sample.loc[claim.layer, "n_rows"] - sample.loc[claim.layer, "n_droppers"])


@claims("truth.pr.n_small", "truth.pr.grid_points", "truth.pr.cap")
def test_setting(claim, evidence):
    name = {"n_small": "smallest", "grid_points": "points", "cap": "cap"}[claim.id.rpartition(".")[2]]
    claim.check(getattr(evidence.settings("shuffled_by_dataset"), name))


@claims("truth.pr.grid_uncapped")
def test_grid_reaches_the_whole_file(claim, evidence):
    (curve,) = curves(evidence)
    claim.check({"counterfact": curve["n_max"] - evidence.printed("truth.shuffled.n_max")})


@claims("truth.pr.exponent_range*")
def test_span_of_exponents(claim, evidence):
    claim.check(curve["b"] for curve in curves(evidence))


@claims("truth.pr.cities.sigmas*")
def test_distance_from_theory(claim, evidence):
    (curve,) = curves(evidence)
    claim.check(abs(curve["b"] + 0.5) / curve["b_se"])


@claims("truth.pr.window.N*")
def test_exponent_of_a_window(claim, evidence):
    (curve,) = curves(evidence)
    claim.check(curve.fit("b", claim.given["n"]))


@claims("truth.pr.small_n_shallower")
def test_longer_windows_are_steeper(claim, evidence):
    (curve,) = curves(evidence)
    exponents = {f"up to {n:.0f}": curve.fit("b", n) for n in sorted(claim.given.values())}
    exponents |= {"the whole grid": curve["b"], "theory": -0.5}
    claim.check({f"{a} over {b}": exponents[a] - exponents[b] for a, b in pairwise(exponents)})


@claims("*.agree.cities*", "*.agree.larger_than*", "*.both_errors*")
def test_error_bars_overlap(claim, evidence):
    counterfact, curve = curves(evidence)
    exponent, error = window(evidence, counterfact, claim.given["n"])
    claim.check({"both errors over the gap": curve["b_se"] + error - abs(curve["b"] - exponent)})


@claims("*.agree.sp_en_trans", "*.agree.sp_en_trans.derived")
def test_gap_is_within_one_error(claim, evidence):
    counterfact, curve = curves(evidence)
    exponent, _ = window(evidence, counterfact, claim.given["n"])
    claim.check({"its error over the gap": curve["b_se"] - abs(curve["b"] - exponent)})
