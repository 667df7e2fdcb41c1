"""What an experiment is, and what it may ask of a model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from steeraudit.data.pairs import Pair
from steeraudit.data.samples import Draw, Sample, Sampling

Label = int | float | str
Row = Label | tuple[Label, ...]
"""Names a row of a table: a value of its index column, or a tuple if it has several."""

Records = list[dict[str, Any]]
"""A table as its rows. A row leaves out the columns that are undefined in it."""


class Model(Protocol):
    """A model as experiments see it: no torch, no device and no cache."""

    def activations(self, texts: Sequence[str], layers: Sequence[int] | None = None) -> Sequence[NDArray[np.float32]]:
        """Last-token activations (statements, width) at each layer, of every layer by default."""

    def shape(self) -> dict[str, int]:
        """The counts ``blocks``, ``width`` and ``parameters``."""

    def scores(self, pairs: Sequence[Pair], layer: int, pushes: NDArray[np.float64]) -> NDArray[np.float64]:
        """log P(true) - log P(false), (pushes, pairs), with each push added to the layer at every position."""

    def gradients(self, pairs: Sequence[Pair], layer: int, loss_scale: float) -> NDArray[np.float64]:
        """The derivative of each pair's score with respect to the push: (pairs, width)."""

    def token_counts(self, texts: Sequence[str]) -> list[int]:
        """The length of each text in tokens."""

    def next_logits(self, texts: Sequence[str]) -> NDArray[np.float64]:
        """The logits after each text: (texts, vocabulary)."""

    def stepwise_logits(self, text: str) -> NDArray[np.float64]:
        """The logits after each token of one text, computed as in generation: (tokens, vocabulary)."""

    def projected(self, vectors: NDArray[np.float64]) -> NDArray[np.float64]:
        """Each row's projection on the logit vectors that the output head can produce."""

    def samples(self, sampling: Sampling, draws: Sequence[Draw]) -> list[Sample]:
        """One generated text a draw."""

    def word_tokens(self, words: Sequence[str]) -> list[int | None]:
        """Each word's token after a space, or None if it takes several."""

    def token_texts(self, tokens: Sequence[int]) -> list[str]:
        """Each token decoded alone."""


@dataclass(frozen=True)
class Column:
    """A measured column. Columns of one ``quantity`` share a noise allowance."""

    quantity: str
    no_effect: float | None = None  # what a model that carries no signal gives
    relative: bool = False  # it spans orders of magnitude, so its noise is a share of its value
    whole: bool = False  # a count, an index or a choice: a record does not round it, and noise excuses no miss
    optional: bool = False  # empty in the rows where it is undefined


AUROC = Column("auroc", no_effect=0.5)
DPRIME = Column("dprime", no_effect=0.0)
WHITENED_DPRIME = Column("whitened_dprime", no_effect=0.0)
COSINE = Column("cosine")
SHARE = Column("share")
SPECTRUM = Column("spectrum", relative=True)
COUNT = Column("count", whole=True)
FIXED = Column("fixed", whole=True)  # a name or a setting, which is right or wrong: it gets no allowance


@dataclass(frozen=True)
class Experiment:
    """``run(model, statements, settings)`` gives a table of ``index``, ``columns`` and ``texts``.

    ``settings(model, dataset)`` gives the post's settings for those names, as a frozen dataclass. Any
    datasets in its ``targets`` are passed to ``run`` by name. A ``simulation`` runs on its settings alone.
    A table that is costly comes ``in_parts``, each its own job, whose name ``settings`` gets as well.
    An experiment on a ``concept`` gets one in place of statements.
    A ``sampled`` table holds generated text, which can differ between processors: it has no twin and no gate.
    Without ``run``, the table exists only as a record.
    """

    name: str
    run: Callable[..., pd.DataFrame] | None
    settings: Callable[..., Any]
    index: tuple[str, ...]
    columns: Mapping[str, Column]
    texts: tuple[str, ...] = ()
    simulation: bool = False
    in_parts: bool = False
    concept: bool = False
    sampled: bool = False
    noise_weight: Callable[[Any], float] = lambda row: 1.0  # for rows whose noise differs in a known way

    def noise_scale(self, row: Row, column: str, value: float) -> float:
        """The unit in which a cell's twin difference is measured, and its allowance given."""
        return self.noise_weight(row) * (abs(value) if self.columns[column].relative else 1)

    def row(self, labels: Mapping[str, object]) -> Row:
        """The row that has these values in the index columns, which may be given as text."""
        row = tuple(_label(labels[name]) for name in self.index)
        return row[0] if len(row) == 1 else row


class Job(NamedTuple):
    """One experiment on one named model and dataset. ``dtype`` overrides the run's own."""

    experiment: str
    model: str = ""
    dataset: str = ""
    part: str = ""
    dtype: str | None = None

    def __str__(self) -> str:
        subject = f" of {self.model} on {self.dataset}" if self.model else ""
        return (
            self.experiment
            + subject
            + (f", {self.part}" if self.part else "")
            + (f" in {self.dtype}" if self.dtype else "")
        )


def _label(value: object) -> Label:
    try:
        number = float(str(value))
    except ValueError:
        return str(value)
    return int(number) if number.is_integer() else number
