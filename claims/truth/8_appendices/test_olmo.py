from claims.truth.decoding import above_null, inside_null
from claims.truth.outlier_readouts import furthest
from claims.truth.spectra import capture
from steeraudit.experiments.protocol import published_layer
from steeraudit.plugin import claims


@claims("*.plain", "*.null", "*.whitened", "truth.olmo.super.*")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.parameter_ratio")
def test_size_by_count(claim, evidence):
    olmo, pythia = (evidence.model_shape(model).loc["parameters", "count"] for model in claim.models)
    claim.check(olmo / pythia)


@claims("*.parameter_ratio.derived")
def test_size_by_name(claim, evidence):
    olmo, pythia = (float(model.rpartition("-")[2].removesuffix("b")) for model in claim.models)
    claim.check(olmo / pythia)


@claims("*.replicates")
def test_the_pattern_carries_over(claim, evidence):
    cities, counterfact = (evidence.layer_sweep(dataset=name) for name in claim.datasets)
    cities_layer, counterfact_layer = (published_layer(claim.model, name) for name in claim.datasets)
    claim.check(
        above_null(cities, [cities_layer])
        | inside_null(counterfact, counterfact.layers[1:])
        | above_null(counterfact, [counterfact_layer], "whitened")
    )


@claims("*.counterfact.alignment")
def test_counterfact_stays_aligned(claim, evidence):
    geometry = evidence.geometry()
    claim.check([geometry.loc[layer, "cos_theta_v1"] for layer in geometry.layers[2:]])


@claims("*.counterfact.dprime")
def test_even_the_furthest_layer_is_near_it(claim, evidence):
    geometry = evidence.geometry()
    claim.check(furthest(claim, [geometry.loc[layer, "dprime_mass_mean"] for layer in geometry.layers[2:]]))


@claims("*.never_clears")
def test_counterfact_never_clears_the_null(claim, evidence):
    sweep = evidence.layer_sweep()
    claim.check(inside_null(sweep, sweep.layers[1:]))


@claims("*.cities.clears")
def test_cities_does(claim, evidence):
    claim.check(above_null(evidence.layer_sweep(), [claim.layer]))


@claims("*.cities.alignment")
def test_cities_leaves_the_axis(claim, evidence):
    geometry = evidence.geometry()
    upper = geometry.layers[geometry.layers[-1] // 2 + 1 :]
    claim.check(sum(geometry.loc[layer, "cos_theta_v1"] for layer in upper) / len(upper))


@claims("*.cities.dominant_axis")
def test_cities_has_a_dominant_axis_and_avoids_it(claim, evidence):
    geometry, margins = evidence.geometry(), {}
    for layer in geometry.layers[1:]:
        margins[f"dominant at layer {layer}"] = geometry.loc[layer, "lambda1_over_trace"] - 0.5
        margins[f"not aligned at layer {layer}"] = -capture(geometry, layer)
    claim.check(margins)
