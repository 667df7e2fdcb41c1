"""The models and datasets of one run. Each is looked for once, whichever worker asks first."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from steeraudit.data.source import DatasetSource, HostUnreachable
from steeraudit.errors import InputError, Unavailable
from steeraudit.models import checkpoints
from steeraudit.models.catalog import MODELS
from steeraudit.models.checkpoints import Checkpoint, Location
from steeraudit.progress import Progress
from steeraudit.store import Key, Store

_DEAD_HOST = {"kind": "dead-host"}


class Supplies:
    """``notes`` is a store that lasts one run and that its workers share. It remembers failures too."""

    def __init__(
        self,
        store: Store,
        notes: Store,
        datasets: DatasetSource,
        overrides: Mapping[str, Location],
        progress: Progress,
    ) -> None:
        self.store = store
        self.notes = notes
        self.datasets = datasets
        self.overrides = overrides
        self.progress = progress

    def location(self, model: str) -> Location:
        """Where the named model is loaded from."""
        named = MODELS[model]
        return self.overrides.get(model, Location(named.repository, named.revision))

    def checkpoint(self, model: str) -> Checkpoint:
        """The named model's files, downloaded if need be."""
        return Checkpoint(**self._once(_note("models", model), lambda: asdict(self._find_model(model))))

    def is_replication(self, model: str) -> bool:
        """Whether other weights stand in for the model. Without a digest, only its own revision is genuine."""
        named = MODELS[model]
        if model not in self.overrides:
            return False
        if named.weights:
            return self.checkpoint(model).weights != named.weights
        return self.overrides[model] not in {
            Location(named.repository, revision) for revision in (named.revision, named.revision or "main")
        }

    def dataset_digest(self, dataset: str) -> str:
        """Make sure that the dataset is at hand, and return its verified SHA-256."""
        return str(self._once(_note("datasets", dataset), lambda: self._find_dataset(dataset)))

    def provenance(self) -> dict[str, dict[str, Any]]:
        """What this run found, in any worker: checkpoints and dataset digests by name."""
        found: dict[str, dict[str, Any]] = {"models": {}, "datasets": {}}
        for kind, names in (("models", MODELS), ("datasets", self.datasets.names)):
            for name in names:
                if value := (self.notes.read_json(_note(kind, name)) or {}).get("found"):
                    found[kind][name] = value
        for model, checkpoint in found["models"].items():
            del checkpoint["folder"]
            checkpoint["replication"] = self.is_replication(model)
        return found

    def _once(self, key: Key, find: Callable[[], object]) -> Any:
        def attempt() -> dict[str, object]:
            try:
                return {"found": find()}
            except Unavailable as error:
                return {"unavailable": error.args}

        outcome = self.notes.once(key, attempt)
        if "unavailable" in outcome:
            raise Unavailable(*outcome["unavailable"])
        return outcome["found"]

    def _find_model(self, model: str) -> Checkpoint:
        try:
            checkpoint = checkpoints.fetch(self.location(model), self.store, self.progress)
        except InputError as error:
            raise Unavailable(str(error), "Name another checkpoint") from None
        if model not in self.overrides and MODELS[model].weights not in (None, checkpoint.weights):
            raise Unavailable(
                f"the weights in {checkpoint.folder} are not those pinned for {model}",
                f"If the pinned digest is right, delete {Path(checkpoint.folder).parents[1]} to download them again",
            )
        return checkpoint

    def _find_dataset(self, dataset: str) -> str:
        if not self.datasets.is_at_hand(dataset):
            with self.notes.lock("dataset-host"):
                if reason := self.notes.read_json(_DEAD_HOST):
                    raise Unavailable(*reason)
                try:
                    with self.progress.task(f"{dataset}: downloading"):
                        self.datasets.download(dataset)
                except HostUnreachable as error:
                    self.notes.write_json(_DEAD_HOST, error.args)
                    raise
        return self.datasets.digest(dataset)


def _note(kind: str, name: str) -> Key:
    return {"kind": kind, "name": name}
