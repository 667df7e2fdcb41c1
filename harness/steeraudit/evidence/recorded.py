"""Recorded evidence: a folder of tables that were measured elsewhere. ``docs/evidence.md`` has the format."""

import csv
import io
import json
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from steeraudit.data.catalog import inputs_of
from steeraudit.errors import InputError
from steeraudit.evidence.table import Cells, Table
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Experiment, Job
from steeraudit.ledger.claim import suggestion
from steeraudit.ledger.noise import Differences, has_noise, read_noise
from steeraudit.ledger.quantity import Quantity, printed
from steeraudit.models.catalog import MODELS

PROVENANCE = "provenance.yaml"
REMEDY = "Add tables that have them with --evidence DIR"


class Provenance(msgspec.Struct, forbid_unknown_fields=True):
    """Who measured the tables, and how.

    ``original`` tables are of the very run that the post reports: no numerical noise separates them from
    it, and each cell is good to its last digit.
    """

    format: Literal[1]
    name: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_.-]+$")]
    credit: str
    method: str
    original: bool = False
    environment: dict[str, Any] = {}


class Recording:
    """One folder, read and validated whole. Where it has no noise of its own, ``committed`` noise applies."""

    def __init__(self, folder: Path, committed: Mapping[Job, Differences]) -> None:
        if not (folder / PROVENANCE).is_file():
            raise InputError(f"{folder} is not recorded evidence: it has no {PROVENANCE}")
        try:
            self.provenance = msgspec.yaml.decode((folder / PROVENANCE).read_bytes(), type=Provenance)
        except (OSError, msgspec.MsgspecError) as error:
            raise InputError(f"{folder} is not recorded evidence: {PROVENANCE}: {error}") from None
        self.name = self.provenance.name
        self.left_out = [str(line) for line in self.provenance.environment.get("left_out", ())]  # by a merge
        self.own_noise = read_noise(folder / "noise.csv") if (folder / "noise.csv").exists() else {}
        self._noise = {**self.own_noise, **committed}
        self._cells: dict[Job, Cells] = {}
        for experiment in EXPERIMENTS.values():
            if (path := folder / f"{experiment.name}.csv").exists():
                self._read(path, experiment)
        if not self._cells:
            raise InputError(f"{folder} holds no rows of any experiment, as in layer_sweep.csv")

    @property
    def jobs(self) -> list[Job]:
        """Without their parts."""
        return list(self._cells)

    def has(self, job: Job) -> bool:
        """Whether any cell of the job was recorded."""
        return job._replace(part="") in self._cells

    def table(self, job: Job) -> Table:
        """The recorded cells. A test that reads any other is not run."""
        gaps = f"the {self.name} tables lack the rows or columns", REMEDY
        noisy = has_noise(EXPERIMENTS[job.experiment]) and not self.provenance.original
        return Table(job, self._cells.get(job._replace(part=""), {}), self._noise.get(job, {}) if noisy else None, gaps)

    def _read(self, path: Path, experiment: Experiment) -> None:
        rows = csv.DictReader(io.StringIO(path.read_text("utf-8-sig", "replace")))
        names = {"model": list(MODELS), "dataset": inputs_of(concept=experiment.concept)}
        subject = {} if experiment.simulation else names
        for name in (*subject, *experiment.index):
            if name not in (rows.fieldnames or ()):
                raise InputError(f"{path}: the first line must be a comma-separated header that has `{name}`")
        for row in filter(lambda row: any(row.values()), rows):
            try:
                if None in row or None in row.values():
                    raise ValueError("this row and the header have different numbers of cells")
                for name, known in subject.items():
                    if row[name] not in known:
                        raise ValueError(f"unknown {name} {row[name]!r}{suggestion(row[name], known)}")
                job = Job(experiment.name, *(row[name] for name in subject))
                self._add(self._cells.setdefault(job, {}), experiment, row)
            except ValueError as error:
                raise InputError(f"{path}, line {rows.line_num}: {error}") from None

    def _add(self, cells: Cells, experiment: Experiment, row: dict[str, str]) -> None:
        index = experiment.row(row)
        for name in filter(row.get, (*experiment.columns, *experiment.texts)):
            if (index, name) in cells:
                raise ValueError("this row repeats an earlier one")
            if name in experiment.texts:
                cells[index, name] = str(json.loads(row[name])) if experiment.sampled else row[name]
                continue
            rounded = self.provenance.original and not experiment.columns[name].whole
            cells[index, name] = _number(row[name], rounded)


@lru_cache(maxsize=4096)  # sampled tables have thousands of rows, and few distinct values
def _number(text: str, rounded: bool) -> Quantity:
    number = printed(text, part="rounding of the record")
    return number if rounded else Quantity(number.value)
