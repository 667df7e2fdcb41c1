"""Steering along random directions: the post's null, and one that is pushed exactly as far as the probes."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import FIXED, Experiment, Model
from steeraudit.experiments.steering_cell import GAP, MAGNITUDES, RESPONSE, Cell, CellSettings, class_gap
from steeraudit.stats.arrays import Floats
from steeraudit.stats.null import random_directions

_FIRST, _SECOND = 30, 100  # the author drew this many, extended them to that many, and at four cells went on

MAIN_CELLS = {
    ("counterfact_true_false", 20): (),
    ("counterfact_true_false", 24): (),
    ("counterfact_true_false", 28): (
        0.00336,
        -0.00542,
        0.01818,
        0.01964,
        -0.00478,
        -0.01615,
        -0.01106,
        -0.00865,
        0.00266,
        -0.02211,
    ),
    ("cities", 28): (0.00420, -0.00338, 0.02247, 0.01945, -0.00303, -0.00816, -0.02049, -0.02842, 0.00449, -0.00463),
}
"""The cells of pythia-2.8b with 400 draws, and the author's A(1) for draws 100 to 109 where it is known."""


@dataclass(frozen=True)
class NullSettings(CellSettings):
    """``landmarks`` only identify the author's random stream. No value is taken from them."""

    magnitudes: tuple[float, ...] = (1.0,)
    draws: int = _SECOND
    landmarks: tuple[float, ...] = ()

    @classmethod
    def of(cls, model: str, dataset: str, part: str) -> Self:
        settings = super().of(model, dataset, part)
        cell = dataset, settings.layer
        if model != "pythia-2.8b" or cell not in MAIN_CELLS or settings.draws < _SECOND:
            return settings
        ranks_chi = cell == ("counterfact_true_false", 28)  # the one cell whose other magnitudes the post uses
        return replace(settings, draws=400, landmarks=MAIN_CELLS[cell], magnitudes=MAGNITUDES if ranks_chi else (1.0,))

    def shortened(self) -> Self:
        return replace(super().shortened(), draws=10)

    def scores(self) -> int:
        return 2 * self.draws * len(self.magnitudes)


def steering_null(model: Model, statements: Statements, settings: NullSettings) -> pd.DataFrame:
    """A by h and draw, on seed 0's pairs with c from the full sample.

    Whether the author's generator ran on past draw 100 or was restarted there is not recorded. Each is tried
    on the landmarks. A draw is not ``replayed`` if neither fits, and claims then allow for sampling error.
    """
    cell, table = Cell(model, statements, settings), []

    def responses(h: float, restarted: bool, draws: slice) -> Floats:
        directions = null_directions(settings.layer, h, settings.draws, cell.width, restarted=restarted)
        return cell.responses(0, h * cell.full_gap * directions[draws])

    def fits(restarted: bool) -> bool:
        found = responses(1.0, restarted, slice(_SECOND, _SECOND + len(settings.landmarks)))
        # Other directions would miss by 1.4 standard deviations, and half precision by about 0.15.
        return bool(np.sqrt(np.mean((found - settings.landmarks) ** 2)) < np.std(settings.landmarks) / 2)

    fitting = [restarted for restarted in (False, True) if settings.landmarks and fits(restarted)]
    for h in settings.magnitudes:
        for draw, found in enumerate(responses(h, fitting == [True], slice(None))):
            table.append((settings.layer, h, draw, found, int(draw < _SECOND or len(fitting) == 1), cell.full_gap))
    return pd.DataFrame(table, columns=[*STEERING_NULL.index, *STEERING_NULL.columns])


def null_directions(layer: int, h: float, draws: int, d: int, *, restarted: bool) -> Floats:
    """The author's directions: thirty for each h in turn, and then further ones that all h share."""
    seed, turn = 9000 + 17 * layer, MAGNITUDES.index(h) if h in MAGNITUDES else 0
    directions = random_directions(_FIRST * (turn + 1), d, seed)[-_FIRST:]
    for total in (min(draws, _SECOND), draws) if restarted else (draws,):
        held = len(directions)
        directions = np.concatenate([directions, random_directions(max(0, total - held), d, seed + 101 * held)])
    return directions[:draws]


@dataclass(frozen=True)
class MatchedSettings(CellSettings):
    draws: int = 40  # the fewest for which a two-sided p can fall well below 0.05

    def scores(self) -> int:
        return 2 * self.seeds * self.draws


def matched_null(model: Model, statements: Statements, settings: MatchedSettings) -> pd.DataFrame:
    """A(1) by seed and draw, with that seed's own pairs and c: just what its probes get."""
    cell, table = Cell(model, statements, settings), []
    for seed in settings.each_seed():
        responses = cell.responses(seed, matched_pushes(cell, settings, seed))
        table += [(settings.layer, seed, draw, found) for draw, found in enumerate(responses)]
    return pd.DataFrame(table, columns=[*MATCHED_NULL.index, "antisym"])


def matched_pushes(cell: Cell, settings: MatchedSettings, seed: int) -> Floats:
    """The null's pushes at h = 1. Every seed has the same directions, at the length of its own class gap."""
    directions = null_directions(settings.layer, 1.0, settings.draws, cell.width, restarted=False)
    return class_gap(cell.halves(seed)[0]) * directions


STEERING_NULL = Experiment(
    "steering_null",
    steering_null,
    NullSettings.of,
    ("layer", "h", "draw"),
    {"antisym": RESPONSE, "replayed": FIXED, "class_gap": GAP},
    in_parts=True,
    noise_weight=lambda row: max(1, row[1]),
)
MATCHED_NULL = Experiment(
    "matched_null", matched_null, MatchedSettings.of, ("layer", "seed", "draw"), {"antisym": RESPONSE}, in_parts=True
)
