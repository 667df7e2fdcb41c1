"""What was observed and what was published, side by side for one chart."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import pandas as pd

from steeraudit.experiments.experiment import Job
from steeraudit.report.figures.canvas import Chart
from steeraudit.report.figures.sources import Sourced, Sources


class Pairing(NamedTuple):
    """Either side may be missing."""

    observed: Sourced | None
    published: Sourced | None

    @classmethod
    def of(cls, sources: Sources, job: Job, *columns: str) -> "Pairing":
        """The sides of a job's table that have all of ``columns``."""
        sides = sources.observed(job), sources.published(job)
        return cls(*(side if side and all(name in side.table for name in columns) else None for side in sides))

    @classmethod
    def joined(cls, column: str, pairings: dict[str, "Pairing"]) -> "Pairing":
        """One table a side, in which ``column`` has the name of each row's pairing."""
        return cls(*(_join(column, {name: pairing[side] for name, pairing in pairings.items()}) for side in (0, 1)))

    @property
    def tables(self) -> list[pd.DataFrame]:
        return [side.table for side in self if side]

    @property
    def note(self) -> str:
        """Where each side is from."""
        names = "Observed", "Published" if self.observed else "Published only"
        return " ".join(f"{name}: {side.source}." for name, side in zip(names, self, strict=True) if side)

    def values(self, column: str) -> list[Any]:
        """Those that either side has in the column, ascending."""
        return sorted({value for table in self.tables for value in table[column].tolist()})

    def where(self, keep: Callable[[pd.DataFrame], Any]) -> "Pairing":
        """The rows that ``keep`` marks, without a side that has none."""
        sides = [side and Sourced(side.table[keep(side.table)], side.source) for side in self]
        return Pairing(*(side if side and len(side.table) else None for side in sides))

    def chart(self, title: str, draw: Callable[..., None], remark: str = "", **data: Any) -> Chart:
        """For a drawing function that takes ``observed`` and ``published``."""
        tables = {name: side.table if side else None for name, side in zip(self._fields, self, strict=True)}
        return Chart(title, draw, tables | data, f"{self.note} {remark}".strip())


def _join(column: str, sides: dict[str, Sourced | None]) -> Sourced | None:
    present = {name: side for name, side in sides.items() if side}
    if not present:
        return None
    table = pd.concat([side.table.assign(**{column: name}) for name, side in present.items()], ignore_index=True)
    return Sourced(table, _credit((name, side.source) for name, side in present.items()))


def _credit(sources: Iterable[tuple[str, str]]) -> str:
    names = defaultdict(list)
    for name, source in sources:
        names[source].append(name)
    return "; ".join(f"{source} for {', '.join(its)}" if len(names) > 1 else source for source, its in names.items())
