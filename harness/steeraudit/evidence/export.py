"""Write this machine's stored tables as recorded evidence, for others to check claims against."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from itertools import product
from pathlib import Path
from typing import Any

import msgspec
import pandas as pd

from steeraudit.data.catalog import inputs_of
from steeraudit.errors import InputError
from steeraudit.evidence.recorded import PROVENANCE, Provenance
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job, Records
from steeraudit.lab.keys import library_versions
from steeraudit.lab.lab import Lab
from steeraudit.ledger.noise import format_noise, twin_differences
from steeraudit.models import checkpoints
from steeraudit.models.catalog import MODELS
from steeraudit.models.checkpoints import Checkpoint
from steeraudit.report.results import platform_facts


def export(lab: Lab, folder: Path, credit: str) -> list[Job]:
    """Export every stored table of the posts' own models, and return their jobs. Nothing is computed."""
    if folder.exists() and not (folder.is_dir() and next(folder.iterdir(), None) is None):
        raise InputError(f"{folder} exists and is not an empty folder; choose another, or remove it")
    tables: dict[str, Records] = defaultdict(list)
    jobs, noise, models = [], {}, {}
    for job, checkpoint, records in _stored(lab):
        jobs.append(job)
        tables[job.experiment] += [{"model": job.model, "dataset": job.dataset, **row} for row in records]
        models[job.model] = {name: value for name, value in asdict(checkpoint).items() if name != "folder"}
        if twin := lab.stored_records(job._replace(dtype=MODELS[job.model].author_dtype), checkpoint):
            noise[job] = twin_differences(EXPERIMENTS[job.experiment], records, twin)
    if not jobs:
        raise InputError(f"nothing is stored for {lab.device} by this code and these libraries; run an audit first")
    provenance = _provenance(folder.name, credit, lab, models)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        (draft := Path(scratch, "export")).mkdir()
        (draft / PROVENANCE).write_bytes(msgspec.yaml.encode(provenance))
        (draft / "noise.csv").write_text(format_noise(noise), "utf-8")
        for name, rows in tables.items():
            # A short part repeats rows of the whole one.
            table = pd.DataFrame(rows).drop_duplicates(["model", "dataset", *EXPERIMENTS[name].index])
            table.to_csv(draft / f"{name}.csv", index=False, float_format="%.6g", lineterminator="\n")
        if folder.exists():
            folder.rmdir()
        draft.rename(folder)
    return jobs


def _stored(lab: Lab) -> Iterator[tuple[Job, Checkpoint, Records]]:
    for model, named in MODELS.items():
        location = lab.supplies.location(model)
        if (found := checkpoints.find_folder(location)) is None:
            continue
        checkpoint = checkpoints.identify(location, found, lab.supplies.store)
        if named.weights not in (None, checkpoint.weights):
            continue
        layers = [f"L{layer}{length}" for layer in range(named.blocks + 1) for length in ("", "-short")]
        for experiment in EXPERIMENTS.values():
            parts = layers if experiment.in_parts else [""] if experiment.run else []
            for dataset, part in product(inputs_of(concept=experiment.concept), parts):
                job = Job(experiment.name, model, dataset, part)
                if records := lab.stored_records(job, checkpoint):
                    yield job, checkpoint, records


def _provenance(name: str, credit: str, lab: Lab, models: dict[str, Any]) -> Provenance:
    environment = {**platform_facts(), "libraries": library_versions(), "models": models}
    method = f"Measured by steeraudit in {lab.dtype} on {lab.device}."
    try:
        return msgspec.convert(
            {"format": 1, "name": name, "credit": credit, "method": method, "environment": environment},
            Provenance,
        )
    except msgspec.ValidationError:
        raise InputError(f"the folder's name, {name!r}, goes into test ids: use letters, digits and _.-") from None
