from claims.truth.spectra import capture, dominance, spread, undominated
from steeraudit.ledger.quantity import about, largest
from steeraudit.plugin import claims


def counterfact_and_cities(claim, evidence):
    return (evidence.geometry(claim.model, name) for name in claim.datasets)


def dprime_of_cities_over_counterfact(claim, evidence):
    if evidence.kind == "derived":
        spreads, gaps = (evidence.printed(f"truth.rogue.{name}_ratio.L{claim.layer}") for name in ("spread", "gap"))
        return spreads / gaps
    counterfact, cities = counterfact_and_cities(claim, evidence)
    return cities.loc[claim.layer, "dprime_mass_mean"] / counterfact.loc[claim.layer, "dprime_mass_mean"]


@claims("*.alignment.*", "*.eig_ratio.*", "*.top_share.*", "*.dprime.*", "*.gap.*", "*.pr.cities.*")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.v1_top*.L8", "*.v1_top*.L28")
def test_mass_of_the_top_axis(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.rogue.v1_top_coord.L8.derived")
def test_mass_follows_from_the_variance_of_the_coordinate(claim, evidence):
    """Where one axis has nearly all the variance, a coordinate's variance is its mass times the eigenvalue."""
    claim.check(evidence.printed("truth.massive.two_point.measured") / evidence.printed("truth.massive.lambda1.L8"))


@claims("truth.rogue.pr.counterfact.L28")
def test_noise_occupies_one_direction(claim, evidence):
    ratio = evidence.geometry().loc[claim.layer, "participation_ratio"]
    claim.check({"participation ratio": about(ratio, float(claim.published))})


@claims("truth.rogue.off_axis")
def test_variance_off_the_axis(claim, evidence):
    claim.check(1 - evidence.geometry().loc[claim.layer, "lambda1_over_trace"])


@claims("truth.rogue.cities.unlocks")
def test_gap_of_cities_outgrows_the_noise(claim, evidence):
    geometry, margins = evidence.geometry(), {}
    for layer in geometry.layers[16:]:
        margins[f"alignment at {layer}"] = -capture(geometry, layer)
        margins[f"spread above 0.1 at {layer}"] = spread(geometry, layer) - 0.1
        margins[f"spread below 10 at {layer}"] = 10 - spread(geometry, layer)
        for column in "class_gap", "dprime_mass_mean":
            margins[f"{column} at {layer}"] = geometry.loc[layer, column] - geometry.loc[8, column]
    claim.check(margins)


@claims("truth.rogue.cities.never")
def test_cities_has_no_rogue_dimension(claim, evidence):
    claim.check(undominated(evidence.geometry()))


@claims("truth.rogue.spread.*")
def test_spread(claim, evidence):
    claim.check(spread(evidence.geometry(), claim.layer))


@claims("truth.rogue.gap_drop*")
def test_gap_falls_at_layer_31(claim, evidence):
    geometry = evidence.geometry()
    claim.check(1 - geometry.loc[31, "class_gap"] / geometry.loc[30, "class_gap"])


@claims("truth.rogue.counterfact.locked_until")
def test_last_aligned_layer(claim, evidence):
    geometry, last = evidence.geometry(), int(claim.published)
    aligned = {f"layer {layer}": capture(geometry, layer) for layer in range(8, last + 1)}
    claim.check(aligned | {f"layer {layer}": -capture(geometry, layer) for layer in geometry.layers[last + 1 :]})


@claims("truth.rogue.dprime_rises.last_two")
def test_separation_rises_only_at_the_top(claim, evidence):
    geometry = evidence.geometry()
    before = largest(geometry.loc[layer, "dprime_mass_mean"] for layer in geometry.layers[8:-2])
    claim.check({f"layer {layer}": geometry.loc[layer, "dprime_mass_mean"] - before for layer in geometry.layers[-2:]})


@claims("truth.rogue.dprime_rises.L31*")
def test_separation_rises_as_the_gap_shrinks(claim, evidence):
    def dprime(layer):
        if evidence.kind == "derived":
            return evidence.printed(f"truth.rogue.gap.L{layer}") / evidence.printed(f"truth.rogue.spread.L{layer}")
        return evidence.geometry().loc[layer, "dprime_mass_mean"]

    claim.check({"layer 31 over layer 30": dprime(31) - dprime(30)})


@claims("truth.rogue.gone.L31")
def test_rogue_dimension_ends_at_layer_31(claim, evidence):
    geometry = evidence.geometry()
    shares = {layer: geometry.loc[layer, "lambda1_over_trace"] for layer in geometry.layers[1:]}
    falls = {layer: shares[layer - 1] - shares[layer] for layer in geometry.layers[2:]}
    steepest = falls.pop(31) - largest(falls.values())
    gone = {f"layer {layer}": -dominance(geometry, layer) for layer in geometry.layers[31:]}
    claim.check(gone | {"steepest fall": steepest})


@claims("truth.rogue.stronger_early")
def test_shallow_layers_are_more_dominated(claim, evidence):
    geometry = evidence.geometry()
    claim.check(
        {
            f"{column} at {layer}": sign * (geometry.loc[layer, column] - geometry.loc[28, column])
            for column, sign in (("participation_ratio", -1), ("lambda1_over_lambda2", 1))
            for layer in range(8, 17)
        }
    )


@claims("truth.rogue.gap_ratio.*")
def test_ratio_of_gaps(claim, evidence):
    counterfact, cities = counterfact_and_cities(claim, evidence)
    claim.check(counterfact.loc[claim.layer, "class_gap"] / cities.loc[claim.layer, "class_gap"])


@claims("truth.rogue.spread_ratio.*")
def test_ratio_of_spreads(claim, evidence):
    counterfact, cities = counterfact_and_cities(claim, evidence)
    claim.check(spread(counterfact, claim.layer) / spread(cities, claim.layer))


@claims("truth.rogue.dprime_order.*")
def test_larger_gap_separates_less(claim, evidence):
    claim.check({"cities over counterfact": dprime_of_cities_over_counterfact(claim, evidence) - 1})


@claims("truth.rogue.dprime_ratio.*")
def test_ratio_of_separations(claim, evidence):
    claim.check(dprime_of_cities_over_counterfact(claim, evidence))
