import numpy as np

from claims.truth.outlier_readouts import MASSIVE, PROBED, furthest, unshared
from steeraudit.ledger.quantity import about, as_quantity, carry, largest
from steeraudit.plugin import claims
from steeraudit.stats.formulas import two_point_variance


def counts(claim, evidence):
    """The droppers and the size of the sample. A printed count is exact, and so has no rounding."""
    if evidence.kind == "derived":
        return evidence.printed("truth.massive.droppers").value, evidence.printed("truth.data.n").value
    table = evidence.massive()
    return table.loc[claim.layer, "n_droppers"], table.loc[claim.layer, "n_rows"]


def predicted_share(table, layer):
    return table.loc[layer, "two_point_sum"] / table.loc[layer, "lambda1"]


@claims("*.mean", "*.sd", "*.predicted", "*.measured", "*.sum", "*.L8")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.massive.droppers")
def test_count_at_every_layer(claim, evidence):
    table = evidence.massive()
    claim.check(furthest(claim, [table.loc[layer, "n_droppers"] for layer in MASSIVE]))


@claims("truth.massive.same_droppers")
def test_same_statements_at_every_layer(claim, evidence):
    table = evidence.massive()
    first, *later = MASSIVE
    claim.check({f"layer {layer}": unshared("droppers", (table, first), (table, layer)) for layer in later})


@claims("truth.massive.two_routes")
def test_top_axis_flags_the_same_statements(claim, evidence):
    claim.check({f"layer {layer}": evidence.massive().loc[layer, "n_routes_differ"] for layer in PROBED})


@claims("truth.massive.cities.no_droppers")
def test_cities_has_none(claim, evidence):
    table = evidence.massive()
    claim.check(largest(table.loc[layer, "n_droppers"] for layer in table.layers))


@claims("truth.massive.gap_from_droppers")
def test_droppers_make_most_of_the_gap(claim, evidence):
    table = evidence.massive()
    claim.check(
        {
            f"layer {layer}": table.loc[layer, "class_gap"] / 2 - table.loc[layer, "class_gap_without_droppers"]
            for layer in MASSIVE
        }
    )


@claims("truth.massive.two_point.formula")
def test_formula_is_the_variance_of_two_levels(claim, evidence):
    rng = evidence.rng()
    a, b = rng.normal(size=2)
    low = rng.random(1000) < rng.random()
    claim.check({"variance": np.where(low, b, a).var() - two_point_variance(low.mean(), a, b)})


@claims("truth.massive.two_point.share")
def test_two_levels_predict_the_top_eigenvalue(claim, evidence):
    claim.check([predicted_share(evidence.massive(), layer) for layer in PROBED])


@claims("truth.massive.two_point.share.derived")
def test_printed_share_is_in_the_printed_range(claim, evidence):
    low, high = (evidence.printed("truth.massive.two_point.share", end) for end in (0, 1))
    share = predicted_share(evidence.massive(), claim.layer)
    claim.check({"distance from the range": carry(max, low - share, share - high, 0)})


@claims("truth.massive.majority", "truth.massive.majority.derived")
def test_majority(claim, evidence):
    droppers, rows = counts(claim, evidence)
    claim.check(rows - droppers)


@claims("truth.massive.droppers.fraction*")
def test_fraction(claim, evidence):
    claim.check("/".join(f"{as_quantity(count).value:.0f}" for count in counts(claim, evidence)))


@claims("truth.massive.two_point.predicted.derived")
def test_prediction_follows_from_the_printed_levels(claim, evidence):
    droppers, rows = counts(claim, evidence)
    a, b = (evidence.massive().loc[claim.layer, f"{group}_mean"] for group in ("majority", "dropper"))
    claim.check(carry(two_point_variance, droppers / rows, a, b))


@claims("truth.massive.two_point.measured.derived")
def test_printed_variance_is_possible_within_classes(claim, evidence):
    def cell(column):
        return evidence.massive().loc[claim.layer, column]

    droppers, rows = counts(claim, evidence)
    p, a, b = droppers / rows, cell("majority_mean"), cell("dropper_mean")
    spread = carry(lambda high, low: (1 - p) * high**2 + p * low**2, cell("majority_sd"), cell("dropper_sd"))
    removed = carry(two_point_variance, p, a, b) + spread - cell("variance_top")
    most = carry(lambda step: (p * step) ** 2, a - b)  # with every dropper in one of two equal classes
    claim.check({"below the total": removed, "within reach of centring": most - removed})


@claims("truth.massive.v1_indicator")
def test_top_axis_indicates_the_droppers(claim, evidence):
    claim.check({"squared correlation": about(evidence.massive().loc[claim.layer, "v1_flag_r2"], 1)})


@claims("truth.massive.droppers.both_labels")
def test_droppers_have_both_labels(claim, evidence):
    table = evidence.massive()
    true = table.loc[claim.layer, "n_droppers_true"]
    false = table.loc[claim.layer, "n_droppers"] - true
    claim.check({"true": true - 0.5, "false": false - 0.5})  # so that a count of 0 is a failure and not a tie


@claims("truth.massive.droppers.length")
def test_droppers_have_ordinary_lengths(claim, evidence):
    rank = evidence.massive().loc[claim.layer, "dropper_length_rank"]
    claim.check({"above the 5th percentile": rank - 0.05, "below the 95th": 0.95 - rank})


@claims("truth.massive.droppers.period", "stress.droppers.earlier_period")
def test_every_dropper_has_the_period(claim, evidence):
    claim.check({"droppers without": evidence.massive().loc[claim.layer, "n_droppers"] - evidence.cell()})
