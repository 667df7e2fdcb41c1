from types import SimpleNamespace

import numpy as np

from claims.truth.decoding import training_rows
from claims.truth.gaussians import sampled
from steeraudit.data.catalog import DATASETS
from steeraudit.data.statements import Statements
from steeraudit.experiments.geometry import geometry
from steeraudit.experiments.layer_sweep import score_split
from steeraudit.experiments.protocol import MAIN_TIER
from steeraudit.models.catalog import MODELS
from steeraudit.plugin import claims
from steeraudit.stats.directions import fisher, mass_mean, projected
from steeraudit.stats.null import decoding_null
from steeraudit.stats.selection import select_layer

GAP = np.array([1.0, 0.5, 0, 0])


@claims("*.width.*")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.layer0_degenerate*")
def test_the_embedding_separates_nothing(claim, evidence):
    sweeps = {f"{job.model} on {job.dataset}": evidence.layer_sweep(job.model, job.dataset) for job in claim.jobs}
    claim.check({name: sweep.loc[0, "plain_dprime"] for name, sweep in sweeps.items()})


@claims("*.layer0_excluded")
def test_the_embedding_is_never_selected(claim, evidence):
    claim.check("selected" if select_layer({0: 0.4, 1: 0.2, 2: 0.1}) == 0 else "excluded")


@claims("truth.setup.models")
def test_the_ladder(claim, evidence):
    claim.check(", ".join(name.removeprefix("pythia-") for name in MODELS if name.startswith("pythia-")))


@claims("truth.data.n_sets")
def test_number_of_datasets(claim, evidence):
    claim.check(len(DATASETS))


@claims("truth.data.n_main")
def test_size_of_the_main_tier(claim, evidence):
    claim.check(len(MAIN_TIER))


@claims("truth.data.cap", "*.null_draws", "*.split_seed")
def test_setting_of_the_sweep(claim, evidence):
    claim.check(getattr(evidence.settings("layer_sweep"), claim.id.rpartition(".")[2]))


@claims("*.super_grid")
def test_components_removed(claim, evidence):
    claim.check(", ".join(map(str, evidence.settings("superposition").removed)))


@claims("*.null_quantile")
def test_percentile_of_the_null(claim, evidence):
    settings = evidence.settings("layer_sweep")
    train, test = settings.halves(*sampled(evidence.rng(), 1200, GAP))
    bar = score_split(train, test, settings.null_draws, seed=0)["null_auroc_p95"]
    claim.check(100 * np.mean(decoding_null(*test, draws=settings.null_draws, seed=0).auroc <= bar))


@claims("*.n_train")
def test_rows_in_the_training_half(claim, evidence):
    claim.check(training_rows(evidence.settings("layer_sweep")))


@claims("*.n_train.derived")
def test_half_of_the_printed_rows(claim, evidence):
    claim.check(evidence.printed("truth.data.n") / 2)


@claims("*.split")
def test_each_class_is_halved(claim, evidence):
    labels = np.arange(1000) < 200
    halves = evidence.settings("layer_sweep").halves(labels[:, None], labels)
    shares = [[100 * np.sum(half.labels == label) / np.sum(labels == label) for half in halves] for label in (0, 1)]
    claim.check(" and ".join(sorted({f"{train:g}/{test:g}" for train, test in shares})))


@claims("*.orientation")
def test_signs_are_fixed_on_the_training_rows(claim, evidence):
    rows = sampled(evidence.rng(), 200, GAP)
    rows.x[0] += 500 * GAP  # one extreme false row, which reverses the difference of the means
    estimators = mass_mean, fisher, projected
    aurocs = rows.score(rows.fit(*estimators)).auroc
    claim.check({estimator.__name__: auroc - 0.5 for estimator, auroc in zip(estimators, aurocs, strict=True)})


@claims("*.transfer_layers")
def test_each_end_of_a_transfer_has_its_own_layer(claim, evidence):
    selected = {name: evidence.printed(f"truth.sweep.{name.removesuffix('_true_false')}.layer") for name in MAIN_TIER}
    misses = {}
    for source in MAIN_TIER:
        settings = evidence.settings("transfer", "pythia-2.8b", source)
        misses[f"fit on {source}"] = settings.layer - selected[source]
        for target in MAIN_TIER:
            scored_at = settings.layer if settings.same_layer else settings.targets[target]
            misses[f"{source} to {target}"] = scored_at - selected[target]
    claim.check(misses)


@claims("*.geometry_full_set")
def test_geometry_uses_every_row(claim, evidence):
    x, true = sampled(evidence.rng(), 100, GAP)
    model = SimpleNamespace(activations=lambda texts: np.stack([x, x]))
    (gap,) = geometry(model, Statements(("",) * len(true), true), evidence.settings("geometry"))["class_gap"]
    claim.check({"class gap": gap - np.linalg.norm(x[true].mean(axis=0) - x[~true].mean(axis=0))})


@claims("*.version.*", "*.dtype", "*.layer_convention", "*.figure_draws")
def test_not_checkable(claim):
    """The ledger says why."""
