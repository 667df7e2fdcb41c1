"""A model that answers from the store, and loads its weights only when it has to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from steeraudit.lab.keys import activations_key, model_key
from steeraudit.models.checkpoints import Checkpoint
from steeraudit.progress import Progress
from steeraudit.store import Key, Store

if TYPE_CHECKING:
    from steeraudit.models.network import Network

_PART = 4096  # statements in one store entry


@dataclass
class StoredModel:
    """Implements ``experiments.experiment.Model``. Whoever calls it should hold the device's lock."""

    name: str
    checkpoint: Checkpoint
    device: str
    dtype: str
    store: Store
    progress: Progress
    _network: "Network | None" = field(default=None, init=False, repr=False)

    @property
    def key(self) -> Key:
        return model_key(self.checkpoint, self.device, self.dtype)

    def activations(self, texts: Sequence[str], layers: Sequence[int] | None = None) -> NDArray[np.float32]:
        """Last-token activations (layers, statements, width), of every layer by default."""
        if len(texts) <= _PART:
            return self._activations(texts, layers, f"{len(texts):,} statements")
        # A killed run loses one part at most. Sorting keeps shared prefixes within a part.
        order = sorted(range(len(texts)), key=texts.__getitem__)
        starts = range(0, len(texts), _PART)
        whole = None
        for number, start in enumerate(starts, start=1):
            rows = order[start : start + _PART]
            label = f"{len(texts):,} statements, part {number} of {len(starts)}"
            part = self._activations([texts[row] for row in rows], layers, label)
            if whole is None:
                whole = np.empty((len(part), len(texts), part.shape[-1]), part.dtype)
            whole[:, rows] = part
        assert whole is not None
        return whole

    def shape(self) -> dict[str, int]:
        """The counts ``blocks``, ``width`` and ``parameters``."""
        return dict(self.store.once({"kind": "shapes", "model": self.key}, lambda: self.network().shape))

    def token_counts(self, texts: Sequence[str]) -> list[int]:
        """The length of each text in tokens."""
        key = {**activations_key(self.key, texts, None), "kind": "token-counts"}
        return list(self.store.once(key, lambda: [len(tokens) for tokens in self.network().encode(texts)]))

    def network(self) -> "Network":
        """The loaded model. The first call imports torch."""
        if self._network is None:
            with self.progress.task(f"  {self.name}: loading in {self.dtype} on {self.device}"):
                from steeraudit.models.network import Network

                self._network = Network.load(self.checkpoint.folder, self.device, self.dtype)
        return self._network

    def unload(self) -> None:
        """Give the memory back, so that the next holder of the lock has room for its model."""
        if self._network is not None:
            from steeraudit.models.network import release_memory

            self._network = None
            release_memory()

    def _activations(self, texts: Sequence[str], layers: Sequence[int] | None, label: str) -> NDArray[np.float32]:
        key = activations_key(self.key, texts, layers)
        activations = self.store.read_array(key)
        if activations is None:
            network = self.network()
            from steeraudit.models.activations import extract

            label = f"  {self.name}: activations of {label}"
            activations = extract(network, texts, layers, progress=self.progress, label=label)
            self.store.write_array(key, activations)
        return activations
