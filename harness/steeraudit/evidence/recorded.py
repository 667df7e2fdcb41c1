"""Recorded evidence: a folder of tables that were measured elsewhere. ``docs/claims.md`` has the format."""

import csv
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from steeraudit.errors import InputError
from steeraudit.evidence.table import Cell, Table
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Experiment, Job
from steeraudit.ledger.noise import read_noise
from steeraudit.ledger.quantity import Quantity, printed
from steeraudit.models.catalog import MODELS

PROVENANCE = "provenance.yaml"
REMEDY = "Add tables that have them with --evidence DIR"


class Provenance(msgspec.Struct, forbid_unknown_fields=True):
    """Who measured the tables, and how. If they are ``rounded``, each cell is good to its last digit."""

    format: Literal[1]
    name: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_.-]+$")]
    credit: str
    method: str
    rounded: bool = False


class Recording:
    """One folder, read and validated whole."""

    def __init__(self, folder: Path) -> None:
        try:
            self.provenance = msgspec.yaml.decode((folder / PROVENANCE).read_bytes(), type=Provenance)
        except (OSError, msgspec.MsgspecError) as error:
            raise InputError(f"{folder} is not recorded evidence: {PROVENANCE}: {error}") from None
        self.name = self.provenance.name
        self._noise = read_noise(folder / "noise.csv") if (folder / "noise.csv").exists() else {}
        self._cells: dict[Job, dict[Cell, Quantity]] = {}
        for experiment in EXPERIMENTS.values():
            if (path := folder / f"{experiment.name}.csv").exists():
                self._read(path, experiment)
        if not self._cells:
            raise InputError(
                f"{folder} holds no rows of {' or '.join(f'{name}.csv' for name in EXPERIMENTS)}"
            )

    def has(self, job: Job) -> bool:
        """Whether any cell of the job was recorded."""
        return job in self._cells

    def table(self, job: Job) -> Table:
        """The cells of a job that it has. A test that reads any other is not run."""
        gaps = f"the {self.name} tables lack some rows of {job.model}", REMEDY
        layers = range(MODELS[job.model].blocks + 1)
        return Table(
            self._cells[job], EXPERIMENTS[job.experiment].columns, layers, self._noise.get(job), gaps
        )

    def _read(self, path: Path, experiment: Experiment) -> None:
        rows = csv.DictReader(path.read_text("utf-8-sig", "replace").splitlines())
        for name in ("model", "dataset", experiment.index):
            if name not in (rows.fieldnames or ()):
                raise InputError(f"{path}: the first line must be a comma-separated header that has `{name}`")
        for row in rows:
            if not any(row.values()):
                continue
            try:
                if None in row or None in row.values():
                    raise ValueError("this row and the header have different numbers of cells")
                cells = self._cells.setdefault(Job(experiment.name, row["model"], row["dataset"]), {})
                for column in filter(row.get, experiment.columns):
                    if (cell := (int(row[experiment.index]), column)) in cells:
                        raise ValueError("this row repeats an earlier one")
                    number = printed(row[column], part="rounding of the record")
                    cells[cell] = number if self.provenance.rounded else Quantity(number.value)
            except ValueError as error:
                raise InputError(f"{path}, line {rows.line_num}: {error}") from None
