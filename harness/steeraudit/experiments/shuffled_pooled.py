"""The shuffled-label control over a whole file: one model's points of the pooled law."""

import sys
from dataclasses import dataclass

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import AUROC, Experiment, Model
from steeraudit.experiments.layer_sweep import selected_layer
from steeraudit.experiments.protocol import AtLayer, published_layer
from steeraudit.stats.shuffled import shuffled_trial


@dataclass(frozen=True)
class PooledSettings(AtLayer):
    """The grid is those ``sizes`` that are below the number of rows, and then that number."""

    cap: int = sys.maxsize
    sizes: tuple[int, ...] = (100, 200, 500, 1000, 2000, 5000, 10000, 20000)
    seed: int = 0


def shuffled_pooled(model: Model, statements: Statements, settings: PooledSettings) -> pd.DataFrame:
    """In-sample AUROC at the selected layer by sample size N, with one permutation each."""
    sample = settings.sample(statements)
    (x,) = model.activations(sample.texts, [selected_layer(model, statements, settings.layer)])
    rng = np.random.default_rng(settings.seed)
    sizes = [*(n for n in settings.sizes if n < len(x)), len(x)]
    table = [(n, *shuffled_trial(x, sample.labels, n, rng)[:2]) for n in sizes]
    return pd.DataFrame(table, columns=["N", "true_auroc", "shuffled_auroc"])


SHUFFLED_POOLED = Experiment(
    "shuffled_pooled",
    shuffled_pooled,
    lambda *names: PooledSettings(layer=published_layer(*names)),
    ("N",),
    {"true_auroc": AUROC, "shuffled_auroc": AUROC},
    noise_weight=lambda n: (100 / n) ** 0.5,  # rounding errors average out over the rows
)
