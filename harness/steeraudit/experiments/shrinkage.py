"""The whitened probe at other shrinkage intensities than Ledoit and Wolf's."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import DPRIME, WHITENED_DPRIME, Column, Experiment, Model
from steeraudit.experiments.layer_sweep import at_layer, score_split
from steeraudit.experiments.protocol import AtLayers
from steeraudit.stats.arrays import Floats
from steeraudit.stats.probes import Rows
from steeraudit.stats.scatter import ClassScatter


@dataclass(frozen=True)
class ShrinkageSettings(AtLayers):
    grid: tuple[float, ...] = (1e-4, 3e-4, 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.3, 0.6, 0.9)
    folds: int = 5
    fold_seed: int = 1


def shrinkage_sweep(model: Model, statements: Statements, settings: ShrinkageSettings) -> pd.DataFrame:
    """Held-out d' by layer and intensity."""
    table = [
        (layer, rho, dprime)
        for layer, train, test in _layers(model, statements, settings)
        for rho, dprime in zip(settings.grid, _dprimes(train, test, settings.grid), strict=True)
    ]
    return pd.DataFrame(table, columns=["layer", "rho", "whitened_dprime"])


def shrinkage_cv(model: Model, statements: Statements, settings: ShrinkageSettings) -> pd.DataFrame:
    """By layer, the intensity that cross-validation within the training half picks, scored once."""
    table = []
    for layer, train, test in _layers(model, statements, settings):
        rho = cross_validated(train, settings)
        default = score_split(train, test, settings.null_draws, settings.null_seed)
        table.append(
            {
                "layer": layer,
                "rho_cv": rho,
                "rho_ledoit_wolf": default["shrinkage"],
                "whitened_dprime_cv": _dprimes(train, test, (rho,))[0],
                "whitened_dprime_ledoit_wolf": default["whitened_dprime"],
                "null_dprime_p95": default["null_dprime_p95"],
            }
        )
    return pd.DataFrame(table)


def cross_validated(train: Rows, settings: ShrinkageSettings) -> float:
    """The intensity with the best mean d' over stratified folds; the smallest if several tie."""
    rng = np.random.default_rng(settings.fold_seed)
    chunks = [np.array_split(rng.permutation(np.flatnonzero(train.labels == k)), settings.folds) for k in (0, 1)]
    scores = []
    for fold in map(np.concatenate, zip(*chunks, strict=True)):
        rest = np.setdiff1d(np.arange(len(train.x)), fold)
        scores.append(_dprimes(Rows.of(*train, rest), Rows.of(*train, fold), settings.grid))
    return settings.grid[int(np.mean(scores, axis=0).argmax())]


def _layers(model: Model, statements: Statements, settings: AtLayers) -> Iterator[tuple[int, Rows, Rows]]:
    sample = settings.sample(statements)
    activations = model.activations(sample.texts)
    for layer in settings.chosen(len(activations) - 1):
        yield layer, *settings.halves(at_layer(activations, layer), sample.labels)


def _dprimes(train: Rows, test: Rows, intensities: tuple[float, ...]) -> Floats:
    scatter = ClassScatter(*train)
    return test.score(np.stack([scatter.whitened_gap(rho) for rho in intensities])).dprime


SHRINKAGE_SWEEP = Experiment(
    "shrinkage_sweep",
    shrinkage_sweep,
    lambda *names: ShrinkageSettings(),
    ("layer", "rho"),
    {"whitened_dprime": WHITENED_DPRIME},
)
SHRINKAGE_CV = Experiment(
    "shrinkage_cv",
    shrinkage_cv,
    lambda *names: ShrinkageSettings(),
    ("layer",),
    {
        "rho_cv": Column("choice", relative=True, whole=True),
        "rho_ledoit_wolf": Column("shrinkage"),
        "whitened_dprime_cv": WHITENED_DPRIME,
        "whitened_dprime_ledoit_wolf": WHITENED_DPRIME,
        "null_dprime_p95": DPRIME,
    },
)
