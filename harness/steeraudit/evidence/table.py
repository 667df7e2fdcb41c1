"""An experiment's table as a test sees it: each cell a quantity that knows its own tolerance."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NoReturn

import numpy as np

from steeraudit.errors import Absent, Unavailable
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import FIXED, Job, Label, Records, Row
from steeraudit.ledger.noise import NOISE_FACTOR, Differences
from steeraudit.ledger.quantity import NEAR_TIES, UNKNOWN_NOISE, Quantity
from steeraudit.models.catalog import MODELS
from steeraudit.stats.arrays import Floats

Cell = tuple[Row, str]
Cells = dict[Cell, Quantity | str]


@dataclass(frozen=True)
class Table:
    """``table.loc[row, column]`` is a ``Quantity``. A row is a layer, or whatever the experiment's index is.

    Where a table may be partial, ``gaps`` has the cause and remedy of a missing cell; else the claim differs.
    ``noise`` is None where none applies, and empty where it could not be measured.
    """

    job: Job
    cells: Mapping[Cell, Quantity | str]
    noise: Differences | None = None
    gaps: tuple[str, str] | None = None

    @property
    def loc(self) -> "Table":
        """Spelled as in pandas."""
        return self

    @property
    def layers(self) -> range:
        """Every layer of the model, whether or not the table has it."""
        return range(MODELS[self.job.model].blocks + 1)

    def __getitem__(self, cell: Cell) -> Quantity:
        experiment = EXPERIMENTS[self.job.experiment]
        column = experiment.columns[cell[1]]
        found = self.cells.get(cell)
        if not isinstance(found, Quantity):
            self._missing(cell)
        parts = dict(found.parts)
        if self.noise == {}:
            parts[UNKNOWN_NOISE] = 0
        elif self.noise is not None and column != FIXED:
            allowance = NOISE_FACTOR * self.noise[column.quantity] * experiment.noise_scale(*cell, found.value)
            parts[NEAR_TIES if column.whole else "numerical noise"] = allowance
        return Quantity(found.value, parts, column.no_effect)

    def text(self, row: Row, column: str) -> str:
        """A cell of one of the experiment's text columns."""
        found = self.cells.get((row, column))
        return found if isinstance(found, str) else self._missing((row, column))

    def rows(self, *start: object, count: int) -> list[Row]:
        """The rows whose index begins with ``start``, ascending, for an index that depends on the data.

        There must be ``count`` of them, so that nothing is fitted to part of a table.
        """
        found = {row for row, _ in self.cells if not start or (isinstance(row, tuple) and row[: len(start)] == start)}
        return sorted(found) if len(found) == count else self._missing(f"{count} rows that start with {start}")

    def filled(self, column: str) -> dict[Row, Quantity]:
        """An optional column, in the rows that have it."""
        return {row: self[row, name] for row, name in self.cells if name == column} or self._missing(column)

    def by_seed(self, *start: Label, column: str, seeds: int) -> Floats:
        """A sampled column, in the rows ``(*start, seed)``. Only an optional one may lack some seeds."""
        cells = [((*start, seed), column) for seed in range(seeds)]
        if EXPERIMENTS[self.job.experiment].columns[column].optional:
            cells = [cell for cell in cells if cell in self.cells] or cells
        return np.array([self[cell].value for cell in cells])

    def _missing(self, what: object) -> NoReturn:
        raise Unavailable(*self.gaps) if self.gaps else Absent(f"the {self.job} has no {what}")


def cells_of(job: Job, records: Records) -> Cells:
    """A computed table, whose values are exact."""
    experiment = EXPERIMENTS[job.experiment]
    cells: Cells = {}
    for record in records:
        row = experiment.row(record)
        cells |= {(row, name): Quantity(record[name]) for name in experiment.columns if name in record}
        cells |= {(row, name): record[name] for name in experiment.texts}
    return cells
