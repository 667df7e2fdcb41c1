from claims.readouts import margins_by_layer
from steeraudit.plugin import claims


@claims("author.layers.*")
def test_layer_value(claim, evidence):
    claim.check(evidence.cell())


@claims("author.best_layer.*")
def test_selected_layer(claim, evidence):
    claim.check(margins_by_layer(evidence.layer_sweep()))
