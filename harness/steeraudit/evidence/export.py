"""Write this machine's stored tables as recorded evidence, for others to check claims against."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import product
from pathlib import Path

from steeraudit.data.catalog import inputs_of
from steeraudit.errors import InputError
from steeraudit.evidence.writing import require_new, write_recording
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job, Records
from steeraudit.lab.keys import library_versions, platform_facts
from steeraudit.lab.lab import Lab
from steeraudit.ledger.noise import has_noise, twin_differences
from steeraudit.models import checkpoints
from steeraudit.models.catalog import MODELS
from steeraudit.models.checkpoints import Checkpoint


def export(lab: Lab, folder: Path, credit: str) -> list[Job]:
    """Export every stored table of the posts' own models, and return their jobs. Nothing is computed."""
    require_new(folder)
    tables, noise, models = {}, {}, {}
    for job, checkpoint, records in _stored(lab):
        tables[job] = records
        models[job.model] = asdict(checkpoint) | {"source": MODELS[job.model].repository}  # never a copy's path
        del models[job.model]["folder"]
        twin = lab.stored_records(job._replace(dtype=MODELS[job.model].author_dtype), checkpoint)
        if twin and has_noise(EXPERIMENTS[job.experiment]):
            noise[job] = twin_differences(EXPERIMENTS[job.experiment], records, twin)
    if not tables:
        raise InputError(
            f"nothing is stored for {lab.device} by this code and these libraries; run an audit first, "
            "and repeat its --model options here. A replication is never exported"
        )
    environment = {**platform_facts(), "libraries": library_versions(), "models": models}
    method = f"Measured by steeraudit in {lab.dtype} on {lab.device}."
    write_recording(folder, tables, noise, credit=credit, method=method, environment=environment)
    return list(tables)


def _stored(lab: Lab) -> Iterator[tuple[Job, Checkpoint, Records]]:
    for model, named in MODELS.items():
        location = lab.supplies.location(model)
        if (found := checkpoints.find_folder(location)) is None:
            continue
        checkpoint = checkpoints.identify(location, found, lab.supplies.store)
        if named.weights not in (None, checkpoint.weights) or lab.supplies.is_replication(model):
            continue
        layers = [f"L{layer}{length}" for layer in range(named.blocks + 1) for length in ("", "-short")]
        for experiment in EXPERIMENTS.values():
            parts = layers if experiment.in_parts else [""] if experiment.run else []
            for dataset, part in product(inputs_of(concept=experiment.concept), parts):
                job = Job(experiment.name, model, dataset, part)
                if records := lab.stored_records(job, checkpoint):
                    yield job, checkpoint, records
