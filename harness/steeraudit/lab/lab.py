"""Runs jobs on one device, so that any number of workers compute each table once between them."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import numpy as np
import pandas as pd
from filelock import Timeout

from steeraudit.errors import InputError, NonFiniteError, Unavailable
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.lab.keys import table_key
from steeraudit.lab.stored_model import StoredModel
from steeraudit.lab.supplies import Supplies
from steeraudit.models.checkpoints import Checkpoint
from steeraudit.store import Key


class ExperimentFailed(Exception):
    """A job broke earlier in this run, perhaps in another worker. The message says how."""


class Lab:
    """Tables by job: check the store, lock the device, check again, compute, store.

    ``agenda`` lists the jobs that the run will ask for. Whoever loads a model does all of that model's
    jobs before unloading it, so a model is loaded once, and only one is in memory at a time.
    """

    def __init__(self, supplies: Supplies, device: str, dtype: str) -> None:
        self.supplies = supplies
        self.device = device
        self.dtype = dtype
        self.agenda: Sequence[Job] = ()
        self._store, self._notes, self._progress = supplies.store, supplies.notes, supplies.progress

    def table(self, job: Job) -> pd.DataFrame:
        """The job's table. Raises ``Unavailable`` if its model or dataset is."""
        key = self._key(job)
        if not self._is_settled(key):
            with self.model(job.model, job.dtype) as model:
                alike = [
                    other for other in self.agenda if (other.model, other.dtype) == (job.model, job.dtype)
                ]
                for pending in dict.fromkeys([job, *alike]):
                    with suppress(Unavailable):  # the claims that need it will say so
                        self._settle(pending, model)
        if (columns := self._store.read_json(key)) is None:
            raise ExperimentFailed(self._notes.read_json(key) or f"the stored {job} has vanished")
        return pd.DataFrame(columns)

    def is_stored(self, job: Job, checkpoint: Checkpoint) -> bool:
        """Whether the job's table is in the store. Downloads nothing."""
        dataset = self.supplies.datasets.catalog[job.dataset].sha256
        key = table_key(
            self._stored(job.model, checkpoint, job.dtype).key, EXPERIMENTS[job.experiment], dataset
        )
        return self._store.read_json(key) is not None

    @contextmanager
    def model(self, name: str, dtype: str | None = None) -> Iterator[StoredModel]:
        """The named model, with the device locked until the block ends."""
        model = self._stored(name, self.supplies.checkpoint(name), dtype)
        # This run's workers queue at the first lock, so a wait at the second is for another run.
        with self._notes.lock(self.device):
            lock = self._store.lock(self.device)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                with self._progress.task(f"waiting for another run, which holds {lock.lock_file}"):
                    lock.acquire()
            try:
                yield model
            finally:
                model.unload()
                lock.release()

    def _stored(self, name: str, checkpoint: Checkpoint, dtype: str | None) -> StoredModel:
        return StoredModel(name, checkpoint, self.device, dtype or self.dtype, self._store, self._progress)

    def _key(self, job: Job) -> Key:
        dataset = self.supplies.dataset_digest(job.dataset)  # first, as it is the cheaper to find missing
        model = self._stored(job.model, self.supplies.checkpoint(job.model), job.dtype)
        return table_key(model.key, EXPERIMENTS[job.experiment], dataset)

    def _is_settled(self, key: Key) -> bool:
        return any(place.read_json(key) is not None for place in (self._store, self._notes))

    def _settle(self, job: Job, model: StoredModel) -> None:
        """Store the table, or note the failure for this run alone, so that no other claim repeats it."""
        key = self._key(job)
        if self._is_settled(key):
            return
        experiment = EXPERIMENTS[job.experiment]
        self._progress.say(str(job))
        try:
            table = experiment.run(model, self.supplies.datasets.read(job.dataset), experiment.settings)
            if not np.isfinite(table.select_dtypes("number")).all(axis=None):
                raise NonFiniteError("the table holds a NaN or an infinity")
            self._store.write_json(key, table.to_dict("list"))
        except (InputError, NonFiniteError) as error:
            self._notes.write_json(key, f"the {job} failed: {error}")
        except Exception as error:
            self._notes.write_json(key, f"the {job} failed: {error!r}\n\n{traceback.format_exc()}")
