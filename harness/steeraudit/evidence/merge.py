"""Join the exports of several machines into one folder of recorded evidence, in which each row stands once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import isclose
from os.path import commonpath
from pathlib import Path
from typing import Any, NamedTuple

from steeraudit.errors import InputError
from steeraudit.evidence.recorded import Recording
from steeraudit.evidence.table import Cell, Table
from steeraudit.evidence.writing import require_new, write_recording
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job, Records, Row
from steeraudit.ledger.noise import Differences
from steeraudit.ledger.quantity import Quantity

_IDENTITY = ("weights", "config", "tokenizer")
_ROUNDING = 1e-5  # an export has six digits


class Merged(NamedTuple):
    """``repeated`` tables were in several exports. ``left_out`` names each conflict."""

    tables: int
    repeated: int
    left_out: list[str]


def merge(sources: Sequence[Path], folder: Path, committed: Mapping[Job, Differences]) -> Merged:
    """Where exports overlap and agree, the first one's rows are kept. Where they do not, nobody's are.

    What an earlier merge left out stays out, as one side of its conflict is no longer there to be seen.
    """
    require_new(folder)
    recordings = _read(sources, committed)
    earlier = dict(line.partition(": ")[::2] for r in recordings.values() for line in r.left_out)
    models, left_out = _models(recordings, earlier)
    found = (job for recording in recordings.values() for job in recording.jobs)
    jobs = dict.fromkeys(job for job in found if left_out.keys().isdisjoint([job.model, str(job)]))
    noise = {job: own for r in reversed(recordings.values()) for job, own in r.own_noise.items()}
    tables, repeated = {}, 0
    for job in jobs:
        holders = {name: r.table(job) for name, r in recordings.items() if r.has(job)}
        repeated += len(holders) > 1
        if EXPERIMENTS[job.experiment].sampled:  # texts differ between processors, and a seed must count once
            tables[job] = _records(job, max((table.cells for table in holders.values()), key=len))
        elif conflict := next(_conflicts(holders, _widest_noise(job, {**noise, **committed})), None):
            left_out[str(job)] = conflict
        else:
            tables[job] = _records(job, {k: v for t in reversed(holders.values()) for k, v in t.cells.items()})
    named = [f"{what}: {why}" for what, why in left_out.items()]
    if not tables:
        raise InputError("\n  ".join(["every table is in conflict, so nothing was written:", *named]))
    provenances = [recording.provenance for recording in recordings.values()]
    write_recording(
        folder,
        tables,
        {job: found for job, found in noise.items() if job._replace(part="") in tables},
        credit=" ".join(dict.fromkeys(provenance.credit for provenance in provenances)),
        method=" ".join(f"{name}: {r.provenance.method}" for name, r in recordings.items()),
        environment={
            "models": models,
            "left_out": named,
            "merged_from": {name: r.provenance.environment for name, r in recordings.items()},
        },
    )
    return Merged(len(tables), repeated, named)


def _read(sources: Sequence[Path], committed: Mapping[Job, Differences]) -> dict[str, Recording]:
    """By as much of each path as tells them apart. The jobs of a CI matrix may all use one name."""
    recordings, folders = {}, dict.fromkeys(path.resolve() for path in sources)
    shared = commonpath([folder.parent for folder in folders])
    for source in folders:
        recording = Recording(source, committed)
        if recording.provenance.original:
            raise InputError(f"{source} is the run that a post reports, which cannot be mixed with other runs")
        recordings[source.relative_to(shared).as_posix()] = recording
    return recordings


def _models(recordings: Mapping[str, Recording], earlier: Mapping[str, str]) -> tuple[dict[str, Any], dict[str, str]]:
    """The checkpoints that the exports agree on, and why each of the others is left out."""
    first: dict[str, tuple[str, Any]] = {}
    left_out = dict(earlier)
    for name, recording in recordings.items():
        for model, checkpoint in recording.provenance.environment.get("models", {}).items():
            other, known = first.setdefault(model, (name, checkpoint))
            if differing := [part for part in _IDENTITY if checkpoint.get(part) != known.get(part)]:
                left_out[model] = f"{other} and {name} differ in its {' and '.join(differing)}"
    return {model: checkpoint for model, (_, checkpoint) in first.items() if model not in left_out}, left_out


def _widest_noise(job: Job, noise: Mapping[Job, Differences]) -> Differences | None:
    """A recorded table has no parts, so it gets the largest noise of any."""
    parts = [found for other, found in noise.items() if other._replace(part="") == job]
    return {quantity: max(found[quantity] for found in parts) for quantity in parts[0]} if parts else None


def _conflicts(holders: Mapping[str, Table], noise: Differences | None) -> Iterator[str]:
    """Numbers that are further apart than the audit's allowance. Text follows from the numbers beside it."""

    def apart(table: Table, other: Table, cell: Cell) -> bool:
        ours, theirs = Table(table.job, table.cells, noise)[cell], other[cell]
        return not isclose(ours.value, theirs.value, rel_tol=_ROUNDING, abs_tol=ours.tolerance)

    for (name, table), (other_name, other) in combinations(holders.items(), 2):
        for cell, found in table.cells.items():
            if isinstance(found, Quantity) and cell in other.cells and apart(table, other, cell):
                values = f"{found.value:g} in {name} and {other[cell].value:g} in {other_name}"
                yield f"{cell[1]} of row {cell[0]} is {values}"


def _records(job: Job, cells: Mapping[Cell, Quantity | str]) -> Records:
    index, rows = EXPERIMENTS[job.experiment].index, defaultdict[Row, dict[str, Any]](dict)
    for (row, column), found in cells.items():
        value = found if isinstance(found, str) else found.value
        rows[row][column] = int(value) if isinstance(value, float) and value.is_integer() else value
    return [dict(zip(index, row if isinstance(row, tuple) else [row], strict=True)) | rows[row] for row in rows]
