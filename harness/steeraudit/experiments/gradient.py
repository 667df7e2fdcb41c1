"""The mean gradient g of the behavioural score, and each direction's overlap with it. Nothing is steered."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import COSINE, Column, Experiment, Model
from steeraudit.experiments.steering_cell import GAP, RESPONSE, VECTOR, Cell, CellSettings
from steeraudit.stats.arrays import unit
from steeraudit.stats.directions import fisher, mass_mean, projected
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.steering import bootstrap_cosines


@dataclass(frozen=True)
class GradientSettings(CellSettings):
    loss_scale: float = 1024
    resamples: int = 10_000
    level: float = 0.95

    def scores(self) -> int:
        return 4  # a pass forwards and one backwards, with less to share


def gradient(model: Model, statements: Statements, settings: GradientSettings) -> pd.DataFrame:
    """One row a direction, on the first seed's split and pairs. ``predicted_chi`` is c (w . g).

    The probes are signed by their training AUROC. v1 and perp are not: they point along the class gap.
    """
    cell = Cell(model, statements, settings)
    train = cell.halves(settings.first_seed)[0]
    scatter = ClassScatter(*train)
    plain, whitened = train.fit(mass_mean, fisher, scatter=scatter)
    # In the author's order, which the bootstrap's one generator follows.
    directions = {"v1": scatter.leading_axis(), "plain": plain, "whitened": whitened, "perp": projected(scatter)}
    if settings.vector:
        directions[VECTOR] = np.array(settings.vector)
    gradients = model.gradients(cell.pairs(settings.first_seed), settings.layer, settings.loss_scale)
    g, gap = gradients.mean(axis=0), np.linalg.norm(scatter.gap)
    rng, tails = np.random.default_rng(settings.layer), [(1 - settings.level) / 2, (1 + settings.level) / 2]
    table = []
    for name, direction in directions.items():
        low, high = np.quantile(bootstrap_cosines(gradients, direction, settings.resamples, rng), tails)
        table.append(
            {
                "layer": settings.layer,
                "direction": name,
                "cosine": unit(g) @ direction,
                "ci_low": low,
                "ci_high": high,
                "predicted_chi": gap * (g @ direction),
                "plane_share": np.hypot(unit(g) @ directions["v1"], unit(g) @ directions["perp"]),
                "cos_theta_v1": abs(plain @ directions["v1"]),
                "class_gap": gap,
                "g_norm": np.linalg.norm(g),
            }
        )
    return pd.DataFrame(table)


_OVERLAP = Column("overlap", no_effect=0.0)

GRADIENT = Experiment(
    "gradient",
    gradient,
    GradientSettings.of,
    ("layer", "direction"),
    {
        "cosine": _OVERLAP,
        "ci_low": Column("overlap"),
        "ci_high": Column("overlap"),
        "predicted_chi": RESPONSE,
        "plane_share": _OVERLAP,
        "cos_theta_v1": COSINE,
        "class_gap": GAP,
        "g_norm": GAP,
    },
    in_parts=True,
)
