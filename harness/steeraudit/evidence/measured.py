"""Measured evidence: tables computed on this machine, with the noise allowance of their twins."""

from collections.abc import Iterable, Mapping

from steeraudit.errors import Unavailable
from steeraudit.evidence.table import Table, cells_of
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job, Records
from steeraudit.lab.lab import ExperimentFailed, Lab
from steeraudit.ledger.noise import Differences, has_noise, twin_differences
from steeraudit.models.catalog import MODELS
from steeraudit.store import Key


class Measured:
    """``committed`` noise is used where there is some; elsewhere the twin is run, and stored like any job."""

    def __init__(self, lab: Lab, committed: Mapping[Job, Differences], remeasure: bool) -> None:
        self.lab = lab
        self._committed = {} if remeasure else committed
        self._remeasure = remeasure
        self._tables: dict[Job, Table | Unavailable | ExperimentFailed] = {}

    def table(self, job: Job) -> Table:
        """Looked up once a process, however many claims read it."""
        if job not in self._tables:
            try:
                self._tables[job] = self._measure(job)
            except (Unavailable, ExperimentFailed) as error:
                self._tables[job] = error
        if isinstance(table := self._tables[job], Exception):
            raise type(table)(*table.args)
        return table

    def agenda(self, jobs: Iterable[Job]) -> list[Job]:
        """``jobs`` and the twins that they need, with those that share a loaded model side by side."""
        wanted = {self._in_dtype(job, dtype) for job in set(jobs) for dtype in self._dtypes(job)}
        order = list(EXPERIMENTS)
        return sorted(
            wanted,
            key=lambda job: (
                MODELS[job.model].parameters,
                job.dtype or "",
                order.index(job.experiment),
                job.dataset,
                job.part,
            ),
        )

    def noise_measured_here(self, jobs: Iterable[Job]) -> dict[Job, Differences]:
        """Those of ``jobs`` whose twins this run compared, in any worker."""
        notes = self.lab.supplies.notes
        return {job: differences for job in jobs if (differences := notes.read_json(_note(job)))}

    def tables_read(self, jobs: Iterable[Job]) -> dict[Job, Records]:
        """Those of ``jobs`` whose tables this run's tests read, in any worker."""
        notes = self.lab.supplies.notes
        return {job: records for job in sorted(jobs) if (records := notes.read_json(_read_note(job)))}

    def _measure(self, job: Job) -> Table:
        records = self.lab.records(job)
        self.lab.supplies.notes.write_json(_read_note(job), records)
        cells = cells_of(job, records)
        if not has_noise(EXPERIMENTS[job.experiment]):
            return Table(job, cells)
        if not self.lab.supplies.is_replication(job.model):
            return Table(job, cells, self._committed.get(job) or self._twin_noise(job))
        gaps = f"the stand-in for {job.model} gives no such row", "Leave out --model"
        return Table(job, cells, self._twin_noise(job) if self._remeasure else None, gaps)  # it gets no verdict

    def _twin_noise(self, job: Job) -> Differences:
        try:
            tables = [self.lab.records(self._in_dtype(job, dtype)) for dtype in _twin_dtypes(job)]
        except (ExperimentFailed, Unavailable) as error:  # as when half precision overflows
            self.lab.supplies.progress.say(f"no noise allowance, as {str(error).splitlines()[0]}")
            return {}
        differences = twin_differences(EXPERIMENTS[job.experiment], *tables)
        if not self.lab.supplies.is_replication(job.model):
            self.lab.supplies.notes.write_json(_note(job), differences)
        return differences

    def _dtypes(self, job: Job) -> tuple[str, ...]:
        supplies = self.lab.supplies  # whether a pinned model's stand-in is genuine shows only once it is fetched
        stand_in = job.model in supplies.overrides and (MODELS[job.model].weights or supplies.is_replication(job.model))
        needs_twin = self._remeasure or not (job in self._committed or stand_in)
        return (self.lab.dtype, *(_twin_dtypes(job) if needs_twin and has_noise(EXPERIMENTS[job.experiment]) else ()))

    def _in_dtype(self, job: Job, dtype: str) -> Job:
        return job._replace(dtype=None if dtype == self.lab.dtype else dtype)


def _twin_dtypes(job: Job) -> tuple[str, str]:
    """Always this pair, so that choosing a coarser --dtype cannot buy a wider tolerance."""
    return "float32", MODELS[job.model].author_dtype


def _read_note(job: Job) -> Key:
    return {"kind": "read", "job": job}


def _note(job: Job) -> Key:
    return {"kind": "noise", "job": job}
