"""Runs jobs, so that any number of workers compute each table once between them."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
import pandas as pd

from steeraudit.errors import InputError, NonFiniteError, NoSuchLayer, Unavailable
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Experiment, Job, Records
from steeraudit.lab.keys import model_key, table_key
from steeraudit.lab.locks import free_unit, if_free
from steeraudit.lab.stored_model import StoredModel
from steeraudit.lab.supplies import Supplies
from steeraudit.models.checkpoints import Checkpoint
from steeraudit.models.devices import units_of
from steeraudit.progress import Progress
from steeraudit.store import Key, digest


class ExperimentFailed(Exception):
    """A job broke earlier in this run, perhaps in another worker. The message says how."""


class Lab:
    """Tables by job: check the store, lock the device, check again, compute, store.

    ``agenda`` lists the jobs that the run will ask for. Whoever loads a model does all of that model's
    jobs before unloading it, so a model is loaded once, and only one is in memory at a time. With several
    GPUs that holds for each, and their holders take the jobs in turn.
    """

    def __init__(self, supplies: Supplies, device: str, dtype: str) -> None:
        self.supplies = supplies
        self.device = device
        self.dtype = dtype
        self.agenda: Sequence[Job] = ()
        self._store, self._notes, self._progress = supplies.store, supplies.notes, supplies.progress

    def records(self, job: Job) -> Records:
        """The job's table. Raises ``Unavailable`` if its model or a dataset is."""
        experiment = EXPERIMENTS[job.experiment]
        if experiment.simulation:
            key = table_key(None, job.experiment, settings_of(job), [])
            return list(self._store.once(key, lambda: _run(experiment, settings_of(job))))
        key = self._key(job)
        while not self._is_settled(key):
            with self.model(job.model, job.dtype) as model:
                alike = [other for other in self.agenda if (other.model, other.dtype) == (job.model, job.dtype)]
                for pending in dict.fromkeys([job, *alike]):
                    with suppress(Unavailable):  # the claims that need it will say so
                        self._settle(pending, model)
            with self._store.lock(digest(key)):  # a worker on another GPU may have it, and may die
                pass
        if (records := self._store.read_json(key)) is not None:
            return list(records)
        failure = self._notes.read_json(key) or {"error": f"the stored {job} has vanished"}
        raise (ExperimentFailed(failure["error"]) if "error" in failure else Unavailable(*failure["unavailable"]))

    def stored_records(self, job: Job, checkpoint: Checkpoint) -> Records | None:
        """The job's table if it is in the store. Computes and downloads nothing."""
        digests = list(map(self.supplies.datasets.digest, datasets_of(job)))
        records: Records | None = self._store.read_json(self._key_of(job, checkpoint, digests))
        return records

    @contextmanager
    def model(self, name: str, dtype: str | None = None) -> Iterator[StoredModel]:
        """The named model, with a processor or GPU locked until the block ends."""
        checkpoint = self.supplies.checkpoint(name)
        # This run's workers queue at the first lock, so a wait at the second is for another run.
        units = units_of(self.device, self._store)
        with free_unit(self._notes, units, Progress()), free_unit(self._store, units, self._progress) as unit:
            model = StoredModel(name, checkpoint, unit.place, dtype or self.dtype, self._store, self._progress)
            try:
                yield model
            finally:
                model.unload()

    def _key(self, job: Job) -> Key:
        digests = list(map(self.supplies.dataset_digest, datasets_of(job)))  # the cheaper to find missing
        return self._key_of(job, self.supplies.checkpoint(job.model), digests)

    def _key_of(self, job: Job, checkpoint: Checkpoint, digests: list[str]) -> Key:
        model = model_key(checkpoint, self.device, job.dtype or self.dtype)
        return table_key(model, job.experiment, settings_of(job), digests)

    def _is_settled(self, key: Key) -> bool:
        return any(place.read_json(key) is not None for place in (self._store, self._notes))

    def _settle(self, job: Job, model: StoredModel) -> None:
        """Do the job, unless it is done or another worker is at it."""
        key = self._key(job)
        with if_free(self._store.lock(digest(key))) as ours:
            if ours and not self._is_settled(key):
                self._attempt(job, key, model)

    def _attempt(self, job: Job, key: Key, model: StoredModel) -> None:
        """Store the table, or note the failure for this run alone, so that no other claim repeats it."""
        experiment, read = EXPERIMENTS[job.experiment], self.supplies.datasets.input
        place = f" ({self.agenda.index(job) + 1} of {len(self.agenda)})" if job in self.agenda else ""
        self._progress.say(f"{job}{place}")
        try:
            targets = {name: read(name) for name in datasets_of(job)[1:]}
            self._store.write_json(key, _run(experiment, model, read(job.dataset), settings_of(job), **targets))
        except NoSuchLayer as error:
            self._notes.write_json(key, {"unavailable": [f"{job.model}: {error}", "Leave out --model"]})
        except Unavailable as error:
            self._notes.write_json(key, {"unavailable": [f"{job.model}: {error.what}", error.remedy]})
        except (InputError, NonFiniteError) as error:
            self._notes.write_json(key, {"error": f"the {job} failed: {error}"})
        except Exception as error:
            self._notes.write_json(key, {"error": f"the {job} failed: {error!r}\n\n{traceback.format_exc()}"})


def settings_of(job: Job) -> Any:
    """The settings that the job runs with."""
    return EXPERIMENTS[job.experiment].settings(job.model, job.dataset, *filter(None, [job.part]))


def datasets_of(job: Job) -> list[str]:
    """The job's own dataset, and then any that it scores on."""
    return [job.dataset, *getattr(settings_of(job), "targets", ())]


def _run(experiment: Experiment, *arguments: Any, **targets: Any) -> Records:
    if experiment.run is None:
        raise InputError(f"{experiment.name} exists only as a record")
    table = experiment.run(*arguments, **targets)
    for name, column in experiment.columns.items():
        if not np.isfinite((table[name].dropna() if column.optional else table[name]).astype(float)).all():
            raise NonFiniteError(f"{name} is not finite")
    return [{str(k): value for k, value in row.items() if pd.notna(value)} for row in table.to_dict("records")]
