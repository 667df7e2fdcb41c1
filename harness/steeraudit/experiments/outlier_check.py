"""Refit without the droppers: flag on the full sample, split, and only then delete."""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements, split_rows
from steeraudit.experiments.experiment import COSINE, COUNT, Experiment, Model
from steeraudit.experiments.geometry import SPECTRUM_COLUMNS, spectrum
from steeraudit.experiments.layer_sweep import SCORE_COLUMNS, at_layer, score_split
from steeraudit.experiments.protocol import AtLayers
from steeraudit.stats.directions import mass_mean
from steeraudit.stats.massive import MassiveRule, Medians
from steeraudit.stats.probes import Rows
from steeraudit.stats.scatter import ClassScatter


@dataclass(frozen=True)
class OutlierSettings(AtLayers):
    rule: MassiveRule = field(default_factory=MassiveRule)


def outlier_check(model: Model, statements: Statements, settings: OutlierSettings) -> pd.DataFrame:
    """Three rows a layer: deleting nothing, deleting from the training half, and from both halves.

    The spectrum is of all rows, or of all but the droppers. ``cos_plain_all`` compares the mass-mean
    direction with the one that keeps them.
    """
    sample = settings.sample(statements)
    activations = model.activations(sample.texts)
    train, test = split_rows(sample.labels, settings.split_seed)
    table = []
    for layer in settings.chosen(len(activations) - 1):
        x = at_layer(activations, layer)
        kept = ~Medians(x).droppers(settings.rule)
        regimes = {
            "all": (train, test, np.arange(len(x))),
            "clean_train": (train[kept[train]], test, None),
            "clean_both": (train[kept[train]], test[kept[test]], np.flatnonzero(kept)),
        }
        original = mass_mean(ClassScatter(x[train], sample.labels[train]))
        for regime, (fitted, scored, described) in regimes.items():
            halves = Rows.of(x, sample.labels, fitted), Rows.of(x, sample.labels, scored)
            row = {"layer": layer, "regime": regime, "n_train": len(fitted), "n_test": len(scored)}
            row |= score_split(*halves, settings.null_draws, settings.null_seed)
            row["cos_plain_all"] = abs(original @ mass_mean(ClassScatter(*halves[0])))
            if described is not None:
                row |= spectrum(ClassScatter(x[described], sample.labels[described]))
            table.append(row)
    return pd.DataFrame(table)


OUTLIER_CHECK = Experiment(
    "outlier_check",
    outlier_check,
    lambda *names: OutlierSettings(),
    ("layer", "regime"),
    {
        "n_train": COUNT,
        "n_test": COUNT,
        **SCORE_COLUMNS,
        "cos_plain_all": COSINE,
        **{name: replace(column, optional=True) for name, column in SPECTRUM_COLUMNS.items()},
    },
)
