"""The shuffled-label control on one dataset, averaged over permutations, beside the spectrum."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import AUROC, SPECTRUM, Column, Experiment, Model
from steeraudit.experiments.geometry import spectrum
from steeraudit.experiments.large_sample import LargeSample, LargeSettings
from steeraudit.experiments.protocol import published_layer
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.shuffled import shuffled_trial


@dataclass(frozen=True)
class GridSettings(LargeSettings):
    """A geometric grid of ``points`` sizes, from ``smallest`` to the whole sample."""

    smallest: int = 100
    points: int = 7
    permutations: int = 16
    seed: int = 0


def shuffled_by_dataset(model: Model, statements: Statements, settings: GridSettings) -> pd.DataFrame:
    """Excess in-sample AUROC at the selected layer, by variant and N. The spectrum is of the whole variant."""
    sample = LargeSample(model, statements, settings)
    table = []
    for variant, rows in sample.variants(sample.selected).items():
        rng = np.random.default_rng(settings.seed)
        shape = spectrum(ClassScatter(*rows))
        grid = np.geomspace(min(settings.smallest, len(rows.x)), len(rows.x), settings.points)
        for n in np.unique(grid.round().astype(int)).tolist():
            trials = pd.DataFrame([shuffled_trial(*rows, n, rng) for _ in range(settings.permutations)])
            table.append(
                {
                    "variant": variant,
                    "N": n,
                    "excess_mean": trials["auroc"].mean() - 0.5,
                    "excess_sd": trials["auroc"].std(ddof=1),
                    "true_auroc_mean": trials["true_auroc"].mean(),
                    "participation_ratio": shape["participation_ratio"],
                    "lambda1_over_trace": shape["lambda1_over_trace"],
                }
            )
    return pd.DataFrame(table)


SHUFFLED_BY_DATASET = Experiment(
    "shuffled_by_dataset",
    shuffled_by_dataset,
    lambda *names: GridSettings(layer=published_layer(*names)),
    ("variant", "N"),
    {
        "excess_mean": Column("auroc", no_effect=0.0),
        "excess_sd": Column("auroc"),
        "true_auroc_mean": AUROC,
        "participation_ratio": SPECTRUM,
        "lambda1_over_trace": SPECTRUM,
    },
)
