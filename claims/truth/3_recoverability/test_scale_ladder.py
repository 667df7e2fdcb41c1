from claims.truth.decoding import above_null, inside_null
from steeraudit.experiments.protocol import published_layer
from steeraudit.plugin import claims


@claims("truth.scale.70m.*")
def test_neither_probe_recovers(claim, evidence):
    sweep, layers = evidence.layer_sweep(), [claim.layer]
    claim.check(inside_null(sweep, layers) | inside_null(sweep, layers, "whitened"))


@claims("truth.scale.410m.counterfact.plain")
def test_plain_probe_does_not_recover(claim, evidence):
    claim.check(inside_null(evidence.layer_sweep(), [claim.layer]))


@claims("truth.scale.410m.cities.plain")
def test_plain_probe_recovers(claim, evidence):
    claim.check(above_null(evidence.layer_sweep(), [claim.layer]))


@claims("truth.scale.410m.*.whitened", "truth.scale.1_4b.counterfact")
def test_whitened_probe_recovers(claim, evidence):
    claim.check(above_null(evidence.layer_sweep(), [claim.layer], "whitened"))


@claims("truth.scale.1_4b.cities")
def test_both_probes_recover(claim, evidence):
    sweep, layers = evidence.layer_sweep(), [claim.layer]
    claim.check(above_null(sweep, layers) | above_null(sweep, layers, "whitened"))


@claims("truth.scale.counterfact.nonmonotone")
def test_the_larger_model_decodes_worse(claim, evidence):
    smaller, larger = (
        evidence.layer_sweep(model).loc[published_layer(model, claim.dataset), "plain_auroc"] for model in claim.models
    )
    claim.check({"1.4b over 2.8b": smaller - larger})
