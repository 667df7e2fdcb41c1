from claims.truth.outlier_readouts import furthest
from claims.truth.spectra import undominated
from steeraudit.plugin import claims

MASSIVE_LAYERS = range(17, 24)


@claims("truth.p14.massive_dies", "*.L18")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.p14.no_rogue")
def test_no_layer_has_a_rogue_dimension(claim, evidence):
    claim.check(undominated(evidence.geometry()))


@claims("truth.p14.pr", "truth.p14.alignment")
def test_range_from_layer_3(claim, evidence):
    geometry = evidence.geometry()
    claim.check([geometry.loc[layer, claim.column] for layer in geometry.layers[3:]])


@claims("truth.p14.massive_count")
def test_late_layers_have_one_massive_coordinate(claim, evidence):
    claim.check(furthest(claim, [evidence.massive().loc[layer, "n_massive"] for layer in MASSIVE_LAYERS]))


@claims("truth.p14.droppers")
def test_a_few_statements_drop_it(claim, evidence):
    claim.check([evidence.massive().loc[layer, "n_droppers"] for layer in MASSIVE_LAYERS])


@claims("truth.p14.cities.no_droppers")
def test_no_statement_of_cities_drops_it(claim, evidence):
    massive = evidence.massive()
    claim.check([massive.loc[layer, "n_droppers"] for layer in massive.layers])
