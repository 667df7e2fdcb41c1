"""The mass-mean probe after the leading principal components are removed."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import AUROC, DPRIME, Experiment, Model
from steeraudit.experiments.layer_sweep import at_layer, selected_layer
from steeraudit.experiments.protocol import AtLayer, published_layer
from steeraudit.stats.probes import Rows, Scores
from steeraudit.stats.scatter import ClassScatter


@dataclass(frozen=True)
class SuperpositionSettings(AtLayer):
    removed: tuple[int, ...] = (0, 1, 2, 4, 8, 16, 32, 64)


def superposition(model: Model, statements: Statements, settings: SuperpositionSettings) -> pd.DataFrame:
    """Held-out scores at the selected layer, by the number k of components removed."""
    sample = settings.sample(statements)
    x = at_layer(model.activations(sample.texts), selected_layer(model, statements, settings.layer))
    scores = without_components(*settings.halves(x, sample.labels), settings.removed)
    return pd.DataFrame({"k": settings.removed, **scores._asdict()})


def without_components(train: Rows, test: Rows, removed: tuple[int, ...]) -> Scores:
    """The components are of the training half's total covariance. As in the post, no sign is fixed.

    Removing them from the gap alone gives the same projections as removing them from every row.
    """
    components = np.linalg.svd(train.x - train.x.mean(axis=0), full_matrices=False)[2]
    gap = ClassScatter(*train).gap
    return test.score(np.stack([gap - (components[:k] @ gap) @ components[:k] for k in removed]))


SUPERPOSITION = Experiment(
    "superposition",
    superposition,
    lambda *names: SuperpositionSettings(layer=published_layer(*names)),
    ("k",),
    {"auroc": AUROC, "dprime": DPRIME},
)
