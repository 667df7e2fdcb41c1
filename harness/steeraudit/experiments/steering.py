"""Steering along the fitted directions: the push is h c w, at every position of one layer."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import AUROC, COUNT, FIXED, Column, Experiment, Model
from steeraudit.experiments.steering_cell import GAP, RESPONSE, Cell, CellSettings, class_gap
from steeraudit.stats.arrays import Floats
from steeraudit.stats.steering import antisymmetric, symmetric


@dataclass(frozen=True)
class SteeringSettings(CellSettings):
    directions: tuple[str, ...] = ("plain", "whitened")

    def scores(self) -> int:
        return self.seeds * (1 + 2 * len(self.directions) * len(self.magnitudes))


def steering(model: Model, statements: Statements, settings: SteeringSettings) -> pd.DataFrame:
    """A (``antisym``) and S (``sym``) by seed, direction and h, with c from the seed's training half.

    ``antisym_unseen`` is A on the pairs that are not among the training statements, which the post includes.
    """
    cell, table = Cell(model, statements, settings), []
    for seed in settings.each_seed():
        train, test = cell.halves(seed)
        gap, baseline, unseen = class_gap(train), cell.baseline(seed), cell.unseen(seed)
        for name, h, direction, plus, minus in pushed_arms(cell, settings, seed):
            table.append(
                {
                    "layer": settings.layer,
                    "direction": name,
                    "h": h,
                    "seed": seed,
                    "antisym": float(antisymmetric(plus, minus)),
                    "sym": float(symmetric(plus, minus, baseline)),
                    "antisym_unseen": float(antisymmetric(plus[unseen], minus[unseen])) if any(unseen) else np.nan,
                    "n_unseen": sum(unseen),
                    "class_gap": gap,
                    "baseline": baseline.mean(),
                    "probe_auroc": float(test.score(direction).auroc),
                }
            )
    return pd.DataFrame(table)


def pushed_arms(
    cell: Cell, settings: SteeringSettings, seed: int
) -> Iterator[tuple[str, float, Floats, Floats, Floats]]:
    """Each direction's name, h, the direction, and every pair's score under the push and under its negative."""
    train = cell.halves(seed)[0]
    fitted, gap = cell.directions(train, settings.directions), class_gap(train)
    arms = list(product(settings.directions, settings.magnitudes))
    pushed = cell.both_ways(seed, np.array([h * gap * fitted[name] for name, h in arms]))
    for (name, h), plus, minus in zip(arms, *pushed, strict=True):
        yield name, h, fitted[name], plus, minus


@dataclass(frozen=True)
class ArmSettings(CellSettings):
    """As in the post, the projected direction gets every seed and the others ``few_seeds``."""

    magnitudes: tuple[float, ...] = (1.0,)
    few_seeds: int = 3

    def scores(self) -> int:
        return 2 * (self.seeds + 2 * self.few_seeds) * len(self.magnitudes)


def steering_arms(model: Model, statements: Statements, settings: ArmSettings) -> pd.DataFrame:
    """A along the top axis, without it, and along the plain direction again, with c from the full sample."""
    cell, table = Cell(model, statements, settings), []
    for seed in settings.each_seed():
        names = ["perp", "plain", "v1"] if seed < settings.few_seeds else ["perp"]
        fitted = cell.directions(cell.halves(seed)[0], names)
        arms = list(product(names, settings.magnitudes))
        responses = cell.responses(seed, np.array([h * cell.full_gap * fitted[name] for name, h in arms]))
        table += [(settings.layer, *arm, seed, found) for arm, found in zip(arms, responses, strict=True)]
    return pd.DataFrame(table, columns=[*_INDEX, "antisym"])


_INDEX = ("layer", "direction", "h", "seed")

STEERING = Experiment(
    "steering",
    steering,
    SteeringSettings.of,
    _INDEX,
    {
        "antisym": RESPONSE,
        "sym": Column("even_response", no_effect=0.0),
        "antisym_unseen": Column("response", no_effect=0.0, optional=True),
        "n_unseen": FIXED,
        "class_gap": GAP,
        "baseline": Column("score", no_effect=0.0),
        "probe_auroc": AUROC,
    },
    in_parts=True,
    noise_weight=lambda row: max(1, row[2]),  # a longer push moves the score, and its errors, further
)
STEERING_ARMS = Experiment("steering_arms", steering_arms, ArmSettings.of, _INDEX, {"antisym": RESPONSE}, in_parts=True)

STEERING_SUMMARY = Experiment(
    "steering_summary",
    None,  # measured summaries are computed by the claims, so that noise is carried through the ranks
    lambda *names: None,
    ("layer", "direction"),
    {
        "chi_median": RESPONSE,
        "antisym_median": RESPONSE,
        "antisym_median_over_null_sd": Column("ratio"),
        "seeds_positive": COUNT,
        "seeds_clear_right": COUNT,
        "seeds_clear_wrong": COUNT,
        "p_cell": Column("p"),
    },
)
