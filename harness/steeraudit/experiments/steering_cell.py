"""What the steering experiments share. A cell is one model, dataset and layer; its jobs name it as a part.

Part "L28" is layer 28 with the post's settings. "L28-short" has h = 1, five seeds and ten null draws.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from steeraudit.data.pairs import Pair, choose_pairs, unseen_pairs
from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import Column, Model
from steeraudit.experiments.layer_sweep import at_layer
from steeraudit.experiments.protocol import Settings
from steeraudit.stats.arrays import Floats
from steeraudit.stats.directions import fisher, mass_mean, projected
from steeraudit.stats.probes import Estimator, Rows
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.steering import antisymmetric

DIRECTIONS: dict[str, Estimator] = {
    "plain": mass_mean,
    "whitened": fisher,
    "v1": ClassScatter.leading_axis,
    "perp": projected,
}
VECTOR = "vector"
MAGNITUDES = (0.5, 1.0, 2.0, 4.0)
RESPONSE = Column("response", no_effect=0.0)
GAP = Column("size", relative=True)


@dataclass(frozen=True)
class CellSettings(Settings):
    """A seed sets both the split and the choice of ``pairs`` from the ``pool``.

    A user's run scores ``all_pairs`` in order, may start at another seed, and may bring a unit ``vector``,
    which is then the direction called "vector".
    """

    layer: int = 0
    magnitudes: tuple[float, ...] = MAGNITUDES
    seeds: int = 10
    pool: int = 400
    pairs: int = 250
    all_pairs: bool = False
    first_seed: int = 0
    vector: tuple[float, ...] = ()

    @classmethod
    def of(cls, model: str, dataset: str, part: str) -> Self:
        layer, _, short = part.removeprefix("L").partition("-")
        settings = cls(layer=int(layer))
        return settings.shortened() if short else settings

    def shortened(self) -> Self:
        return replace(self, magnitudes=(1.0,), seeds=5)

    def each_seed(self) -> range:
        return range(self.first_seed, self.first_seed + self.seeds)

    def scores(self) -> int:
        """How many pushes the experiment scores, for the plan's estimate."""
        raise NotImplementedError


class Cell:
    """The sample's activations at the layer, and the means to push there."""

    def __init__(self, model: Model, statements: Statements, settings: CellSettings) -> None:
        self._model, self._pairs, self._settings = model, statements.pairs, settings
        self._sample = settings.sample(statements)
        self._rows = Rows.of(at_layer(model.activations(self._sample.texts), settings.layer), self._sample.labels)
        self.width = self._rows.x.shape[1]
        self.full_gap = class_gap(self._rows)

    def halves(self, seed: int) -> tuple[Rows, Rows]:
        return replace(self._settings, split_seed=seed).halves(*self._rows)

    def directions(self, train: Rows, names: Sequence[str]) -> dict[str, Floats]:
        """Each named direction, fitted and signed on ``train``. The settings' own vector keeps its sign."""
        scatter = ClassScatter(*train)
        return {
            name: np.array(self._settings.vector) if name == VECTOR else train.fit(DIRECTIONS[name], scatter=scatter)[0]
            for name in names
        }

    def pairs(self, seed: int) -> list[Pair]:
        if self._settings.all_pairs:
            return list(self._pairs)
        return choose_pairs(self._pairs, seed, pool=self._settings.pool, count=self._settings.pairs)

    def unseen(self, seed: int) -> list[bool]:
        """Whether each of the seed's pairs has neither ending among its training statements."""
        train, _ = replace(self._settings, split_seed=seed).split(self._sample.labels)
        return unseen_pairs(self.pairs(seed), self._sample.take(train).texts)

    def baseline(self, seed: int) -> Floats:
        """The unsteered score of each of the seed's pairs."""
        return np.asarray(self._model.scores(self.pairs(seed), self._settings.layer, np.zeros((1, self.width)))[0])

    def both_ways(self, seed: int, pushes: Floats) -> tuple[Floats, Floats]:
        """Scores (pushes, pairs) under each push, and under its negative."""
        signed = np.stack([pushes, -pushes], axis=1).reshape(-1, self.width)
        scores = self._model.scores(self.pairs(seed), self._settings.layer, signed)
        return scores[::2], scores[1::2]

    def responses(self, seed: int, pushes: Floats) -> Floats:
        """A for each push."""
        return antisymmetric(*self.both_ways(seed, pushes))


def class_gap(rows: Rows) -> float:
    """The unit c of a push: the distance between the class means."""
    return float(np.linalg.norm(ClassScatter(*rows).gap))
