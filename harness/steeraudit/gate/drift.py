"""The comparison of two runs. Every allowance is the older one's, so a run cannot excuse itself."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from steeraudit.experiments.experiment import Job
from steeraudit.gate.allowance import is_within
from steeraudit.gate.snapshot import Entry, Snapshot
from steeraudit.ledger.verdicts import Verdict
from steeraudit.report.results import MeasuredTable, Value


class InputChange(NamedTuple):
    subject: str
    name: str
    old: str
    new: str


class Move(NamedTuple):
    """A value beyond its allowance. ``name`` is a column, or the part of a claim."""

    name: str
    old: Value
    new: Value
    allowance: float

    @property
    def excess(self) -> float:
        """Ranks moves: the distance in allowances, or infinity for what has no distance."""
        if isinstance(self.old, str | None) or isinstance(self.new, str | None) or not self.allowance:
            return float("inf")
        return abs(self.new - self.old) / self.allowance


class ClaimDrift(NamedTuple):
    """A value moved, or a verdict got ``worse``, or both."""

    old: Entry
    new: Entry
    move: Move | None
    worse: bool


class TableDrift(NamedTuple):
    """The older table, and its cells that moved by the index of their rows, in the table's order."""

    table: MeasuredTable
    moves: dict[tuple[Value, ...], list[Move]]


@dataclass
class Comparison:
    """``missing`` pairs an older entry with the newer one that did not run, if there is one.

    ``changed_tables`` has the cells that changed at all, which shows a cause sooner than the allowance does.
    """

    old: Snapshot
    new: Snapshot
    inputs: list[InputChange]
    claims: list[ClaimDrift] = field(default_factory=list)
    tables: list[TableDrift] = field(default_factory=list)
    changed_tables: list[TableDrift] = field(default_factory=list)
    missing: list[tuple[Entry, Entry | None]] = field(default_factory=list)
    missing_tables: list[Job] = field(default_factory=list)
    on_edge: list[ClaimDrift] = field(default_factory=list)
    resampled: list[ClaimDrift] = field(default_factory=list)
    checks_compared: int = 0
    cells_compared: int = 0

    @property
    def passed(self) -> bool:
        return not (self.claims or self.tables or self.missing or self.missing_tables)


def compare(old: Snapshot, new: Snapshot) -> Comparison:
    """All that ``old`` has must be in ``new``, unmoved. Tables are compared if both have them."""
    comparison = Comparison(old, new, list(_changed_inputs(old, new)))
    entries = {entry.id: entry for entry in new.entries}
    for entry in old.entries:
        if entry.ran:
            _compare_entry(comparison, entry, entries.get(entry.id))
    if old.tables is not None and new.tables is not None:
        tables = {table.job: table for table in new.tables}
        for table in old.tables:
            if table.job not in tables:
                comparison.missing_tables.append(table.job)
                continue
            comparison.cells_compared += len(table.rows) * len(table.columns)
            if moves := _moved_cells(table, tables[table.job]):
                comparison.tables.append(TableDrift(table, moves))
            if changes := _moved_cells(replace(table, allowances={}), tables[table.job]):
                comparison.changed_tables.append(TableDrift(table, changes))
    return comparison


def _changed_inputs(old: Snapshot, new: Snapshot) -> Iterator[InputChange]:
    for subject, facts in old.inputs.items():
        for name, value in facts.items():
            if (now := new.inputs.get(subject, {}).get(name, value)) != value:
                yield InputChange(subject, name, value, now)


def _compare_entry(comparison: Comparison, old: Entry, new: Entry | None) -> None:
    if new is None or not new.ran:
        comparison.missing.append((old, new))
        return
    comparison.checks_compared += 1
    drift = ClaimDrift(old, new, _moved_value(old, new), _is_worse(old, new))
    if drift.worse and not drift.move and _crossed_an_edge(old, new):
        comparison.on_edge.append(drift)
    elif drift.move or drift.worse:
        comparison.claims.append(drift)
    elif old.verdict is Verdict.AGREES and new.verdict is Verdict.INCONCLUSIVE:
        comparison.resampled.append(drift._replace(worse=True))


def _moved_value(old: Entry, new: Entry) -> Move | None:
    if old.allowance is None:
        return None
    if not old.allowance and old.details:  # nothing rounds differently, so every number is held
        names = list(old.details)
    elif old.worst in new.details and new.worst in old.details and old.worst != new.worst:
        # Rounding can change which of several numbers is the worst. Each is then held to its own past.
        names = [old.worst, new.worst]
    else:
        names = []
    moves = [Move(name, old.details[name], new.details.get(name), old.allowance) for name in names]
    moves = moves or [Move(old.worst or "", old.value, new.value, old.allowance)]
    return next((move for move in moves if not is_within(move.old, move.new, move.allowance)), None)


def _is_worse(old: Entry, new: Entry) -> bool:
    """A replication has no verdict, so only its value can fail."""
    if new.verdict in (None, old.verdict):
        return False
    return new.verdict in (Verdict.DIFFERS, Verdict.ERROR) or (old.verdict is Verdict.AGREES and not old.sampled)


def _crossed_an_edge(old: Entry, new: Entry) -> bool:
    """Whether a move that is allowed, and no edit, took the verdict into or out of ``inconclusive``."""
    step = {old.verdict, new.verdict} - {Verdict.AGREES, Verdict.DIFFERS} == {Verdict.INCONCLUSIVE}
    return step and old.value != new.value and old.published == new.published


def _moved_cells(old: MeasuredTable, new: MeasuredTable) -> dict[tuple[Value, ...], list[Move]]:
    older, newer = dict(_cells(old)), dict(_cells(new))
    moves = {}
    for (row, cells), scale in zip(_cells(old), old.scales, strict=True):
        moved = []
        for name, value in cells.items():
            unit = abs(value) if name in old.relative and isinstance(value, int | float) else 1
            move = Move(name, value, newer.get(row, {}).get(name), old.allowances.get(name, 0) * scale * unit)
            if not is_within(move.old, move.new, move.allowance):
                moved.append(move)
        if moved:
            moves[row] = moved
    for row in [row for row in newer if row not in older]:
        moves[row] = [Move("the row", None, "new", 0)]
    return moves


def _cells(table: MeasuredTable) -> Iterator[tuple[tuple[Value, ...], dict[str, Value]]]:
    width = len(table.index)
    for row in table.rows:
        yield tuple(row[:width]), dict(zip(table.columns, row[width:], strict=True))
