from claims.readouts import margin
from steeraudit.experiments.protocol import published_layer
from steeraudit.plugin import claims


def margins(claim, evidence, *probes):
    sweep = evidence.layer_sweep()
    return {f"the {probe} probe": margin(sweep, claim.layer, probe) for probe in probes}


def negated(margins):
    return {name: -value for name, value in margins.items()}


@claims("truth.scale.70m.*")
def test_neither_probe_recovers(claim, evidence):
    claim.check(negated(margins(claim, evidence, "plain", "whitened")))


@claims("truth.scale.410m.counterfact.plain")
def test_plain_probe_does_not_recover(claim, evidence):
    claim.check(negated(margins(claim, evidence, "plain")))


@claims("truth.scale.410m.cities.plain")
def test_plain_probe_recovers(claim, evidence):
    claim.check(margins(claim, evidence, "plain"))


@claims("truth.scale.410m.*.whitened", "truth.scale.1_4b.counterfact")
def test_whitened_probe_recovers(claim, evidence):
    claim.check(margins(claim, evidence, "whitened"))


@claims("truth.scale.1_4b.cities")
def test_both_probes_recover(claim, evidence):
    claim.check(margins(claim, evidence, "plain", "whitened"))


@claims("truth.scale.counterfact.nonmonotone")
def test_the_larger_model_decodes_worse(claim, evidence):
    smaller, larger = (
        evidence.layer_sweep(model).loc[published_layer(model, claim.dataset), "plain_auroc"] for model in claim.models
    )
    claim.check({"1.4b over 2.8b": smaller - larger})
