"""An experiment's table as a test sees it: each cell a quantity that knows its own tolerance."""

from collections.abc import Mapping
from dataclasses import dataclass

from steeraudit.errors import Unavailable
from steeraudit.experiments.experiment import Column
from steeraudit.ledger.noise import NOISE_FACTOR, Differences
from steeraudit.ledger.quantity import Quantity

Cell = tuple[int, str]


@dataclass(frozen=True)
class Table:
    """``table.loc[layer, column]`` is a ``Quantity``.

    Where a table may be partial, ``gaps`` has the cause and remedy of a missing cell; else that is an error.
    """

    cells: Mapping[Cell, Quantity]
    columns: Mapping[str, Column]
    layers: range
    noise: Differences | None = None
    gaps: tuple[str, str] | None = None

    @property
    def loc(self) -> "Table":
        """Spelled as in pandas."""
        return self

    def __getitem__(self, cell: Cell) -> Quantity:
        column = self.columns[cell[1]]
        if self.gaps and cell not in self.cells:
            raise Unavailable(*self.gaps)
        parts = dict(self.cells[cell].parts)
        if self.noise is not None:
            parts["numerical noise"] = NOISE_FACTOR * self.noise[column.quantity]
        return Quantity(self.cells[cell].value, parts, column.no_effect)
