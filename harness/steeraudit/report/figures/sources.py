"""The tables behind an audit's figures, each with the name of its source. Nothing is computed here."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import pandas as pd

from steeraudit.evidence.recorded import Recording
from steeraudit.evidence.table import Cell
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job, Records
from steeraudit.ledger.claim import Claim
from steeraudit.ledger.quantity import Quantity


class Sourced(NamedTuple):
    table: pd.DataFrame
    source: str


class Sources:
    """Tables by job, with a job's parts joined. ``checked`` are the claims for which this run observed a value."""

    def __init__(
        self,
        claims: Sequence[Claim],
        checked: Iterable[Claim],
        measured: Mapping[Job, Records],
        recordings: Sequence[Recording],
        is_replication: Callable[[str], bool],
    ) -> None:
        self.claims = claims
        self._citations: Counter[Job] = Counter()
        for claim in checked:
            self._citations.update({_whole(job): int(not claim.stored) for job in claim.jobs if job.model})
        self._measured: dict[Job, Records] = defaultdict(list)
        for job, records in measured.items():
            self._measured[_whole(job)] += records
        self._recordings = recordings
        self.is_replication = is_replication

    def jobs(self, experiment: str) -> list[Job]:
        """Those that bear on a checked claim, starting with the one that most printed claims read."""
        jobs = [job for job in self._citations if job.experiment == experiment]
        return sorted(jobs, key=lambda job: (-self._citations[job], job))

    def observed(self, job: Job) -> Sourced | None:
        """What this run measured, or else what someone other than the author recorded."""
        if records := self._measured.get(job):
            table = pd.DataFrame(records).drop_duplicates(list(EXPERIMENTS[job.experiment].index))
            stood_in = self.is_replication(job.model)
            return Sourced(table, "replicated in this run, on other weights" if stood_in else "measured in this run")
        return self._recorded(job, original=False)

    def published(self, job: Job) -> Sourced | None:
        """The author's own table, or else the cells that the ledger quotes."""
        if recorded := self._recorded(job, original=True):
            return recorded
        return Sourced(_frame(job, self._quoted[job]), "the values in the ledger") if job in self._quoted else None

    def _recorded(self, job: Job, original: bool) -> Sourced | None:
        for recording in self._recordings:
            if recording.provenance.original == original and recording.has(job):
                kind = "the author's tables" if original else "recorded"
                return Sourced(_frame(job, recording.table(job).cells), f"{kind} ({recording.name})")
        return None

    @cached_property
    def _quoted(self) -> dict[Job, dict[Cell, Quantity]]:
        """Where a cell is quoted twice, the finer figure. Claims that only restate others are left out."""
        tables: dict[Job, dict[Cell, Quantity]] = {}
        for claim in self.claims:
            if claim.kind != "value" or claim.not_checkable or claim.beside or claim.evidence == ("derived",):
                continue
            if len(jobs := claim.jobs) == 1 and not self._on_record(job := _whole(jobs[0])) and (cell := claim.cell):
                cells, (number,) = tables.setdefault(job, {}), claim.numbers()
                cells[cell] = min(number, cells.get(cell, number), key=lambda quantity: quantity.tolerance)
        return tables

    def _on_record(self, job: Job) -> bool:
        return any(recording.provenance.original and recording.has(job) for recording in self._recordings)


def _whole(job: Job) -> Job:
    return Job(job.experiment, job.model, job.dataset)


def _frame(job: Job, cells: Mapping[Cell, Quantity | str]) -> pd.DataFrame:
    index = EXPERIMENTS[job.experiment].index
    rows: dict[object, dict[str, Any]] = {}
    for (row, column), cell in cells.items():
        if row not in rows:
            rows[row] = dict(zip(index, row if isinstance(row, tuple) else (row,), strict=True))
        rows[row][column] = cell if isinstance(cell, str) else cell.value
    return pd.DataFrame(list(rows.values()))
