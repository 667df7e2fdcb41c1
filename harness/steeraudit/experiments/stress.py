"""Checks that the post does not make: other splits, and a null that selects its layer too."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements, split_by_entity, split_rows
from steeraudit.experiments.experiment import Column, Experiment, Model
from steeraudit.experiments.layer_sweep import SCORE_COLUMNS, at_layer, score_split, selected_layer
from steeraudit.experiments.protocol import AtLayer, Settings, published_layer
from steeraudit.stats.directions import fisher, mass_mean
from steeraudit.stats.null import decoding_null, selection_null
from steeraudit.stats.probes import Rows


@dataclass(frozen=True)
class ResplitSettings(AtLayer):
    splits: int = 10


def resplits(model: Model, statements: Statements, settings: ResplitSettings) -> pd.DataFrame:
    """The sweep's row at the selected layer, by kind of ``split`` and its ``seed``.

    "rows" is the post's split. "entities" keeps the statements about one city or subject in one half,
    where the post's can put a city in both, with opposite labels.
    """
    sample, layer = settings.sample(statements), selected_layer(model, statements, settings.layer)
    x = at_layer(model.activations(sample.texts), layer)
    table = []
    for seed in range(settings.splits):
        splits = {
            "rows": split_rows(sample.labels, seed),
            "entities": split_by_entity(sample.entities or sample.texts, seed),
        }
        for name, (train, test) in splits.items():
            halves = Rows.of(x, sample.labels, train), Rows.of(x, sample.labels, test)
            table.append({"split": name, "seed": seed, **score_split(*halves, settings.null_draws, layer)})
    return pd.DataFrame(table)


def selection(model: Model, statements: Statements, settings: Settings) -> pd.DataFrame:
    """By ``probe``: its best margin over all layers, and the 95th percentile of a random direction's best."""
    sample = settings.sample(statements)
    fitted, random = [], []
    for layer, x in enumerate(model.activations(sample.texts)[1:], start=1):
        train, test = settings.halves(x, sample.labels)
        fitted.append(test.score(train.fit(mass_mean, fisher)).auroc)
        random.append(decoding_null(*test, draws=settings.null_draws, seed=layer).auroc)
    best, bar = selection_null(np.array(fitted), np.array(random))
    return pd.DataFrame({"probe": ["plain", "whitened"], "best_margin": best, "null_best_margin_p95": bar})


RESPLITS = Experiment(
    "resplits",
    resplits,
    lambda *names: ResplitSettings(layer=published_layer(*names)),
    ("split", "seed"),
    SCORE_COLUMNS,
)
SELECTION = Experiment(
    "selection",
    selection,
    lambda *names: Settings(),
    ("probe",),
    {"best_margin": Column("margin"), "null_best_margin_p95": Column("margin")},
)
