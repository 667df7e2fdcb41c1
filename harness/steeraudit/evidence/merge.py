"""Join the exports of several machines into one folder of recorded evidence, in which each row stands once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import isclose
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
    """Where exports overlap and agree, the first one's rows are kept. Where they do not, nobody's are."""
    require_new(folder)
    recordings = _read(sources, committed)
    models, left_out = _models(recordings)
    jobs = dict.fromkeys(job for r in recordings.values() for job in r.jobs if job.model not in left_out)
    noise = {job: found for r in reversed(recordings.values()) for job, found in r.own_noise.items()}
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
            "left_out": [*(line for r in recordings.values() for line in r.left_out), *named],
            "merged_from": {name: r.provenance.environment for name, r in recordings.items()},
        },
    )
    return Merged(len(tables), repeated, named)


def _read(sources: Sequence[Path], committed: Mapping[Job, Differences]) -> dict[str, Recording]:
    """By name. The jobs of a CI matrix may all give their export the same one."""
    recordings: dict[str, Recording] = {}
    for source in dict.fromkeys(path.resolve() for path in sources):
        recording = Recording(source, committed)
        if recording.provenance.original:
            raise InputError(f"{source} is the run that a post reports, which cannot be mixed with other runs")
        recordings[recording.name + f" ({len(recordings) + 1})" * (recording.name in recordings)] = recording
    return recordings


def _models(recordings: Mapping[str, Recording]) -> tuple[dict[str, Any], dict[str, str]]:
    """The checkpoints that the exports agree on, and why each of the others is left out."""
    first: dict[str, tuple[str, Any]] = {}
    left_out = {}
    for name, recording in recordings.items():
        for model, checkpoint in recording.provenance.environment.get("models", {}).items():
            earlier, known = first.setdefault(model, (name, checkpoint))
            if differing := [part for part in _IDENTITY if checkpoint.get(part) != known.get(part)]:
                left_out[model] = f"{earlier} and {name} differ in its {' and '.join(differing)}"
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
