"""Write a folder of recorded evidence, whole or not at all."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import pandas as pd

from steeraudit.errors import InputError
from steeraudit.evidence.recorded import PROVENANCE, Provenance
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job, Records
from steeraudit.ledger.noise import Differences, format_noise


def require_new(folder: Path) -> None:
    """Nothing is ever overwritten."""
    if folder.exists() and not (folder.is_dir() and next(folder.iterdir(), None) is None):
        raise InputError(f"{folder} exists and is not an empty folder; choose another, or remove it")
    try:
        msgspec.convert({"format": 1, "name": folder.name, "credit": "", "method": ""}, Provenance)
    except msgspec.ValidationError:
        raise InputError(
            f"the folder's name, {folder.name!r}, goes into test ids: use letters, digits and _.-"
        ) from None


def write_recording(
    folder: Path, tables: Mapping[Job, Records], noise: Mapping[Job, Differences], **provenance: Any
) -> None:
    """``provenance`` has the ``credit``, ``method`` and ``environment``."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        (draft := Path(scratch, "export")).mkdir()
        (draft / PROVENANCE).write_bytes(msgspec.yaml.encode(Provenance(1, folder.name, **provenance)))
        (draft / "noise.csv").write_text(format_noise(noise), "utf-8")
        for name in dict.fromkeys(job.experiment for job in tables):
            table = _joined(name, {job: rows for job, rows in tables.items() if job.experiment == name})
            table.to_csv(draft / f"{name}.csv", index=False, float_format="%.6g", lineterminator="\n")
        if folder.exists():
            folder.rmdir()
        draft.rename(folder)


def _joined(name: str, tables: Mapping[Job, Records]) -> pd.DataFrame:
    experiment = EXPERIMENTS[name]
    rows = [{"model": job.model, "dataset": job.dataset, **row} for job, records in tables.items() for row in records]
    # A short part repeats rows of the whole one.
    table = pd.DataFrame(rows).drop_duplicates(["model", "dataset", *experiment.index])
    for column in table.columns.intersection(list(experiment.texts) if experiment.sampled else []):
        # Quoted, a generated text keeps to one line, cannot be taken for an empty cell, and is no formula.
        table[column] = table[column].map(lambda text: json.dumps(text, ensure_ascii=False), na_action="ignore")
    return table
