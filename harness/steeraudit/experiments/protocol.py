"""Settings that the experiments share. Defaults are those of "Truth Directions" and of its author's code."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from steeraudit.data.statements import Statements, sample_rows, split_groups, split_rows
from steeraudit.stats.arrays import Labels
from steeraudit.stats.probes import Rows

MAIN_TIER = (
    "cities",
    "neg_cities",
    "larger_than",
    "smaller_than",
    "cities_cities_conj",
    "cities_cities_disj",
    "common_claim_true_false",
    "companies_true_false",
    "counterfact_true_false",
)

SELECTED_LAYERS = {
    "pythia-70m": {"cities": 1, "larger_than": 1, "counterfact_true_false": 3},
    "pythia-410m": {"cities": 11, "larger_than": 1, "counterfact_true_false": 24},
    "pythia-1.4b": {"cities": 7, "larger_than": 1, "counterfact_true_false": 10},
    "pythia-2.8b": dict(zip(MAIN_TIER, (29, 25, 28, 31, 32, 29, 31, 31, 31), strict=True))
    | {"sp_en_trans": 27, "neg_sp_en_trans": 28, "likely": 12},
    "olmo-2-1b": {"cities": 15, "counterfact_true_false": 14},
}
"""The author's selections. Selection is tested once; what depends on it is measured at these layers, so
that one near-tie does not move every later value."""


@dataclass(frozen=True)
class Settings:
    """The sample, the split and the null. ``groups`` numbers the sample's rows, if some must share a half."""

    cap: int = 1199
    split_seed: int = 0
    null_draws: int = 200
    groups: tuple[int, ...] = ()

    def sample(self, statements: Statements) -> Statements:
        return statements.take(sample_rows(statements.labels, self.cap))

    def split(self, labels: Labels) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The indices of the training and held-out rows."""
        if self.groups:
            return split_groups(labels, np.array(self.groups), self.split_seed)
        return split_rows(labels, self.split_seed)

    def halves(self, x: ArrayLike, labels: Labels) -> tuple[Rows, Rows]:
        """Training and held-out rows."""
        train, test = self.split(labels)
        return Rows.of(x, labels, train), Rows.of(x, labels, test)


@dataclass(frozen=True)
class AtLayer(Settings):
    """For work at the selected layer. Without a ``layer``, a sweep selects it."""

    layer: int | None = None


@dataclass(frozen=True)
class AtLayers(Settings):
    """For work at a few depths. Without ``layers``, they are at two to seven eighths of the model's."""

    layers: tuple[int, ...] | None = None
    null_seed: int = 0  # the same at every layer, unlike the sweep's

    def chosen(self, blocks: int) -> list[int]:
        return list(self.layers or np.unique(np.ceil(np.arange(2, 8) * blocks / 8)).astype(int).tolist())


def published_layer(model: str, dataset: str) -> int | None:
    """The author's selection, if there is one."""
    return SELECTED_LAYERS.get(model, {}).get(dataset)
