"""The planted control: a known separation in isotropic noise, scored in sample and held out."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from steeraudit.experiments.experiment import COSINE, DPRIME, Experiment
from steeraudit.stats.arrays import unit
from steeraudit.stats.directions import mass_mean
from steeraudit.stats.probes import Rows
from steeraudit.stats.scatter import ClassScatter


@dataclass(frozen=True)
class PlantedSettings:
    """``cells`` are (d, N). One generator runs through them all, so these are the author's very draws."""

    dprime: float = 1.0
    cells: tuple[tuple[int, int], ...] = (
        (2560, 1198),
        (2048, 1198),
        (1024, 1198),
        (512, 1198),
        (2560, 354),
        (128, 1198),
    )
    repetitions: int = 20
    seed: int = 0


def planted(settings: PlantedSettings) -> pd.DataFrame:
    """Means and standard deviations over repetitions, by d and N. Half of the N rows are fitted."""
    rng = np.random.default_rng(settings.seed)
    table = []
    for d, n in settings.cells:
        inside, outside, cosine = np.transpose(
            [_trial(d, n, settings.dprime, rng) for _ in range(settings.repetitions)]
        )
        table.append((d, n, inside.mean(), inside.std(ddof=1), outside.mean(), outside.std(ddof=1), cosine.mean()))
    return pd.DataFrame(table, columns=[*PLANTED.index, *PLANTED.columns])


def _trial(d: int, n: int, dprime: float, rng: np.random.Generator) -> tuple[float, float, float]:
    truth = unit(rng.standard_normal(d))
    labels = np.arange(n) >= n // 2
    x = rng.standard_normal((n, d))
    x[: n // 2] -= dprime / 2 * truth
    x[n // 2 :] += dprime / 2 * truth
    train, test = (Rows.of(x, labels, half) for half in np.split(rng.permutation(n), [n // 2]))  # unstratified
    fitted = mass_mean(ClassScatter(*train))
    return float(train.score(fitted).dprime), float(test.score(fitted).dprime), float(abs(fitted @ truth))


PLANTED = Experiment(
    "planted",
    planted,
    lambda *names: PlantedSettings(),
    ("d", "N"),
    {
        "insample_mean": DPRIME,
        "insample_sd": DPRIME,
        "heldout_mean": DPRIME,
        "heldout_sd": DPRIME,
        "cos_mean": COSINE,
    },
    simulation=True,
)
