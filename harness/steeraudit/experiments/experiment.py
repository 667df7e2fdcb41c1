"""What an experiment is, and what it may ask of a model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from steeraudit.data.statements import Statements


class Model(Protocol):
    """A model as experiments see it: no torch, no device and no cache."""

    def activations(self, texts: Sequence[str], layers: Sequence[int] | None = None) -> NDArray[np.float32]:
        """Last-token activations (layers, statements, width), of every layer by default."""

    def shape(self) -> dict[str, int]:
        """The counts ``blocks``, ``width`` and ``parameters``."""

    def token_counts(self, texts: Sequence[str]) -> list[int]:
        """The length of each text in tokens."""


@dataclass(frozen=True)
class Column:
    """A measured column. Columns of one ``quantity`` share a noise allowance."""

    quantity: str
    no_effect: float | None = None  # what a model that carries no signal gives


@dataclass(frozen=True)
class Experiment:
    """``run(model, statements, settings)`` gives a table with the ``index`` column and ``columns``."""

    name: str
    run: Callable[[Model, Statements, Any], pd.DataFrame]
    settings: Any  # a frozen dataclass, holding the post's values
    index: str
    columns: Mapping[str, Column]


class Job(NamedTuple):
    """One experiment on one named model and dataset. ``dtype`` overrides the run's own."""

    experiment: str
    model: str
    dataset: str
    dtype: str | None = None

    def __str__(self) -> str:
        return f"{self.experiment} of {self.model} on {self.dataset}" + (
            f" in {self.dtype}" if self.dtype else ""
        )
