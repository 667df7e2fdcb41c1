"""The two steps behind the collapse constant, tested apart: the second moments, and the Gaussian link."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import AUROC, COUNT, DPRIME, SPECTRUM, Column, Experiment, Model
from steeraudit.experiments.large_sample import LargeSample, LargeSettings
from steeraudit.experiments.protocol import published_layer
from steeraudit.stats.formulas import shuffled_dprime
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.scores import gaussian_auroc
from steeraudit.stats.shuffled import shuffled_trial


@dataclass(frozen=True)
class GaussianSettings(LargeSettings):
    sizes: tuple[int, ...] = (100, 200, 354)
    permutations: int = 32
    seed: int = 0


def gaussian_check(model: Model, statements: Statements, settings: GaussianSettings) -> pd.DataFrame:
    """By variant, layer and N: the selected layer, and the top three too if there are droppers.

    Scores are averaged over permutations before any ratio is taken.
    """
    sample = LargeSample(model, statements, settings)
    table = []
    for layer in sorted({sample.selected, *(sample.top_layers if sample.droppers.any() else ())}):
        for variant, rows in sample.variants(layer).items():
            rng = np.random.default_rng(settings.seed)
            ratio = ClassScatter(*rows).participation_ratio
            for n in (n for n in settings.sizes if n <= len(rows.x)):
                mean = pd.DataFrame([shuffled_trial(*rows, n, rng) for _ in range(settings.permutations)]).mean()
                predicted, linked = shuffled_dprime(ratio, n), gaussian_auroc(mean["dprime"])
                table.append(
                    {
                        "variant": variant,
                        "layer": layer,
                        "N": n,
                        "n_total": len(rows.x),
                        "participation_ratio": ratio,
                        "dprime_measured": mean["dprime"],
                        "dprime_predicted": predicted,
                        "dprime_ratio": mean["dprime"] / predicted,
                        "auroc_measured": mean["auroc"],
                        "auroc_from_dprime": linked,
                        "excess_auroc_ratio": (mean["auroc"] - 0.5) / (linked - 0.5),
                        "excess_kurtosis": mean["excess_kurtosis"],
                        "collapse_constant": (mean["auroc"] - 0.5) * math.sqrt(n / ratio),
                    }
                )
    return pd.DataFrame(table)


_RATIO = Column("ratio", relative=True)

GAUSSIAN_CHECK = Experiment(
    "gaussian_check",
    gaussian_check,
    lambda *names: GaussianSettings(layer=published_layer(*names)),
    ("variant", "layer", "N"),
    {
        "n_total": COUNT,
        "participation_ratio": SPECTRUM,
        "dprime_measured": DPRIME,
        "dprime_predicted": DPRIME,
        "dprime_ratio": _RATIO,
        "auroc_measured": AUROC,
        "auroc_from_dprime": AUROC,
        "excess_auroc_ratio": _RATIO,
        "excess_kurtosis": Column("kurtosis"),
        "collapse_constant": _RATIO,
    },
)
