"""Held-out AUROC of all four directions that the post steers along, averaged over splits."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import AUROC, Experiment, Model
from steeraudit.experiments.layer_sweep import at_layer
from steeraudit.experiments.protocol import AtLayers
from steeraudit.experiments.steering_cell import DIRECTIONS

_DIRECTIONS = {f"{name}_auroc": estimator for name, estimator in DIRECTIONS.items()}


@dataclass(frozen=True)
class DirectionSettings(AtLayers):
    """The first and last split seed of each group. The author ran, and stored, these two."""

    seed_groups: tuple[tuple[int, int], ...] = ((0, 2), (3, 9))


def direction_scores(model: Model, statements: Statements, settings: DirectionSettings) -> pd.DataFrame:
    """One row a layer and group of ``seeds``, named like "0-2"."""
    sample = settings.sample(statements)
    activations = model.activations(sample.texts)
    table = []
    for layer in settings.chosen(len(activations) - 1):
        for first, last in settings.seed_groups:
            aurocs = []
            for seed in range(first, last + 1):
                train, test = replace(settings, split_seed=seed).halves(at_layer(activations, layer), sample.labels)
                aurocs.append(test.score(train.fit(*_DIRECTIONS.values())).auroc)
            table.append((layer, f"{first}-{last}", *np.mean(aurocs, axis=0)))
    return pd.DataFrame(table, columns=["layer", "seeds", *_DIRECTIONS])


DIRECTION_SCORES = Experiment(
    "direction_scores",
    direction_scores,
    lambda *names: DirectionSettings(),
    ("layer", "seeds"),
    dict.fromkeys(_DIRECTIONS, AUROC),
)
