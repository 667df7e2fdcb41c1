"""Experiments on made-up activations with known answers. The audit checks them on real models."""

import csv
from dataclasses import dataclass

import numpy as np
import pytest
from sklearn.covariance import ShrunkCovariance
from sklearn.metrics import roc_auc_score

from steeraudit.data.statements import Statements, split_by_entity, split_rows
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.experiments.protocol import SELECTED_LAYERS, AtLayers
from steeraudit.experiments.transfer import TransferSettings, transfer
from synthetic import twins
from tests.project import ROOT

N, D, BLOCKS, DROPPERS = 400, 16, 8, [0, 2, 4, 6, 7]
LABELS = np.arange(N) % 2 == 1
STATEMENTS = Statements(tuple(f"{row}." for row in range(N)), LABELS)


@dataclass
class MadeUp:
    """Truth lies along coordinate 1 at layer 3 alone. From layer 5 on, five rows drop coordinate 0."""

    def __post_init__(self):
        self.x = np.random.default_rng(0).standard_normal((BLOCKS + 1, N, D))
        self.x[3, :, 1] += 3 * LABELS
        self.x[5:, :, 0] += 1000
        self.x[5:, DROPPERS, 0] -= 900

    def activations(self, texts, layers=None):
        return self.x[layers or slice(None)][:, [int(text[:-1]) for text in texts]]

    def shape(self):
        return {"blocks": BLOCKS, "width": D, "parameters": 0}

    def token_counts(self, texts):
        return [len(text) for text in texts]


MODEL = MadeUp()


def run(name):
    """As on a model and dataset that the post never used, so that layers have to be selected."""
    experiment = EXPERIMENTS[name]
    return experiment.run(MODEL, STATEMENTS, experiment.settings("any", "any")).set_index(list(experiment.index))


def authors(name):
    return list(csv.DictReader((ROOT / f"reports/recorded/steinberg/{name}.csv").read_text().splitlines()))


def test_the_layers_in_the_settings_are_the_authors():
    ours = {(model, name): layer for model, layers in SELECTED_LAYERS.items() for name, layer in layers.items()}
    assert ours == {(row["model"], row["dataset"]): int(row["best_layer"]) for row in authors("best_layer")}
    assert (AtLayers().chosen(32), AtLayers().chosen(24)) == ([8, 12, 16, 20, 24, 28], [6, 9, 12, 15, 18, 21])


def test_the_planted_control_replays_the_authors_draws(lab):
    for ours, theirs in zip(lab.records(Job("planted")), authors("planted"), strict=True):
        assert ours == pytest.approx({name: float(theirs[name]) for name in ours}, abs=5.1e-5)


def test_massive_describes_the_planted_coordinate():
    table = run("massive")
    assert table["n_droppers"].tolist() == [0] * 5 + [5] * 4
    assert table["lambda1"][:5].isna().all()
    row = table.loc[6]
    assert (row["coordinates"], row["droppers"], row["n_droppers_true"], row["n_routes_differ"]) == (
        "0",
        "0 2 4 6 7",
        1,
        0,
    )
    assert (row["majority_mean"], row["dropper_mean"]) == pytest.approx((1000, 100), abs=2)
    assert row["two_point_sum"] == pytest.approx(5 / N * (1 - 5 / N) * 900**2, rel=0.01)
    assert row["variance_top"] == pytest.approx(twins.centred(MODEL.x[6], LABELS)[:, 0].var())
    assert (row["v1_on_massive"], row["v1_flag_r2"]) == pytest.approx((1, 1), abs=1e-3)


def test_the_outlier_refit_deletes_after_the_split():
    table, (train, test) = run("outlier_check"), split_rows(LABELS, 0)
    kept_train, kept_test = (half[~np.isin(half, DROPPERS)] for half in (train, test))
    for regime, halves in {
        "all": (train, test),
        "clean_train": (kept_train, test),
        "clean_both": (kept_train, kept_test),
    }.items():
        expected = twins.score_layer(MODEL.x[6], LABELS, *halves, layer=0)
        assert table.loc[(6, regime), list(expected)].to_dict() == pytest.approx(expected)
    assert (
        table.loc[(6, "all"), "participation_ratio"] < 1.01 < 10 < table.loc[(6, "clean_both"), "participation_ratio"]
    )


def test_the_shrinkage_sweep_matches_scikit_learn():
    x, (train, test) = MODEL.x[6], split_rows(LABELS, 0)
    for rho, found in run("shrinkage_sweep").loc[6, "whitened_dprime"].items():
        shrunk = ShrunkCovariance(assume_centered=True, shrinkage=rho).fit(twins.centred(x[train], LABELS[train]))
        direction = shrunk.precision_ @ twins.gap(x[train], LABELS[train])
        assert found == pytest.approx(twins.dprime(x[test] @ direction, LABELS[test]))


def test_transfer_keeps_its_sign_and_reads_the_right_layers():
    targets = {"same": STATEMENTS, "negated": Statements(STATEMENTS.texts, ~LABELS), "elsewhere": STATEMENTS}
    layers = {"same": None, "negated": 3, "elsewhere": 2}
    own, shared = (
        transfer(MODEL, STATEMENTS, TransferSettings(targets=layers, same_layer=same), **targets)
        for same in (False, True)
    )
    assert (own["layer"].tolist(), shared["layer"].tolist()) == ([3, 3, 2], [3, 3, 3])
    assert own["plain_auroc"].tolist() == pytest.approx([0.98, 0.02, 0.5], abs=0.1)
    assert own["plain_auroc"][0] == run("layer_sweep").loc[3, "plain_auroc"]


def test_direction_scores_average_their_seeds():
    x, aurocs = MODEL.x[3], []
    for train, test in (split_rows(LABELS, seed) for seed in range(3)):
        aurocs.append(roc_auc_score(LABELS[test], x[test] @ twins.projected(x[train], LABELS[train])))
    assert run("direction_scores").loc[(3, "0-2"), "perp_auroc"] == pytest.approx(np.mean(aurocs))


def test_each_variant_of_the_shuffled_control_starts_a_new_generator_on_its_own_grid():
    table = run("shuffled_by_dataset")
    assert table.loc["all"].index.tolist() == [100, 126, 159, 200, 252, 317, 400]
    assert table.loc["no_droppers"].index[-1] == N - len(DROPPERS)
    x, labels, rng, aurocs = (
        np.delete(MODEL.x[3], DROPPERS, axis=0),
        np.delete(LABELS, DROPPERS),
        np.random.default_rng(0),
        [],
    )
    for _ in range(32):
        rows = rng.choice(len(x), 100, replace=False)
        shuffled = rng.permutation(labels[rows])
        aurocs.append(roc_auc_score(shuffled, x[rows] @ twins.gap(x[rows], shuffled)))
    found = table.loc[("no_droppers", 100)]
    assert (found["excess_mean"], found["excess_sd"]) == pytest.approx(
        (np.mean(aurocs[:16]) - 0.5, np.std(aurocs[:16], ddof=1))
    )
    assert run("gaussian_check").loc[("no_droppers", 3, 100), "auroc_measured"] == pytest.approx(np.mean(aurocs))


def test_the_gaussian_check_passes_on_gaussians_and_fails_with_droppers():
    table = run("gaussian_check")
    assert table.loc[("no_droppers", 8, 354), ["dprime_ratio", "excess_auroc_ratio"]].tolist() == pytest.approx(
        [1, 1], abs=0.15
    )
    assert table.loc[("all", 8, 354), "excess_kurtosis"] > 20


def test_a_split_by_entity_shares_none():
    entities = np.array([f"city {row // 2}" for row in range(N)])
    train, test = split_by_entity(entities, seed=0)
    assert len(train) == len(test) == N / 2
    assert not set(entities[train]) & set(entities[test])


def test_the_stress_checks_see_a_real_signal():
    splits, best = run("resplits"), run("selection")
    assert splits.loc[("rows", 0)].equals(run("layer_sweep").loc[3])
    assert (splits["plain_auroc"] > splits["null_auroc_p95"]).all()
    assert splits["plain_auroc"].nunique() > 10
    assert (best["best_margin"] > 0).all()
