"""Activations that live in the store, so that memory holds one layer of all statements, or all layers of a part."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import TYPE_CHECKING, Self, overload

import numpy as np
from numpy.typing import NDArray

from steeraudit.errors import InputError
from steeraudit.lab.keys import activations_key
from steeraudit.progress import Progress
from steeraudit.store import Key, Store, digest

if TYPE_CHECKING:
    from steeraudit.models.network import Network

PART = 4096  # statements in one entry; a killed run loses one part at most

Layer = NDArray[np.float32]


class StoredActivations(Sequence[Layer]):
    """Item i is (statements, width) at the i-th of ``layers``. Whatever the store lacks is computed at once."""

    def __init__(
        self,
        texts: Sequence[str],
        layers: Sequence[int],
        *,
        model: Key,
        network: Callable[[], "Network"],
        store: Store,
        progress: Progress,
        label: str,
    ) -> None:
        self._texts, self._layers = texts, [int(layer) for layer in layers]
        self._network, self._store, self._progress, self._label = network, store, progress, label
        # Sorting keeps shared prefixes within a part.
        order = sorted(range(len(texts)), key=texts.__getitem__) if len(texts) > PART else list(range(len(texts)))
        self._parts = [order[start : start + PART] for start in range(0, len(texts) or 1, PART)]
        self._keys = [activations_key(model, [texts[row] for row in rows]) for rows in self._parts]
        if absent := sum(len(self._absent(part)) * len(rows) for part, rows in enumerate(self._parts)):
            self._require_room(absent * network().shape["width"] * 4)
            network().encode(texts)  # refuses a statement now, and by its place among all of them
        for part, key in enumerate(self._keys):
            if self._absent(part):
                with store.lock(digest(key)):  # a worker on another GPU may want the same
                    self._compute(part, self._absent(part))

    def __len__(self) -> int:
        return len(self._layers)

    def __iter__(self) -> Iterator[Layer]:
        return map(self._read, self._layers)

    @overload
    def __getitem__(self, index: int) -> Layer: ...

    @overload
    def __getitem__(self, index: slice) -> Self: ...

    def __getitem__(self, index: int | slice) -> Layer | Self:
        if not isinstance(index, slice):
            return self._read(self._layers[index])
        view = copy(self)
        view._layers = self._layers[index]
        return view

    def _read(self, layer: int) -> Layer:
        whole = np.empty((0, 0), np.float32)
        for part, rows in enumerate(self._parts):
            found = self._store.read_array(self._key(part, layer))
            if found is None:  # damaged, or pruned since
                found = self._compute(part, self._layers)[layer]
            if not part:
                whole = np.empty((len(self._texts), found.shape[1]), np.float32)
            whole[rows] = found
        return whole

    def _compute(self, part: int, layers: list[int]) -> dict[int, Layer]:
        if not layers:
            return {}
        network, texts = self._network(), [self._texts[row] for row in self._parts[part]]
        from steeraudit.models.activations import extract

        label = self._label + (f", part {part + 1} of {len(self._parts)}" if len(self._parts) > 1 else "")
        found = dict(zip(layers, extract(network, texts, layers, progress=self._progress, label=label), strict=True))
        for layer, values in found.items():
            self._store.write_array(self._key(part, layer), values)
        return found

    def _absent(self, part: int) -> list[int]:
        return [layer for layer in self._layers if not self._store.path(self._key(part, layer)).exists()]

    def _key(self, part: int, layer: int) -> Key:
        return {**self._keys[part], "layer": layer}

    def _require_room(self, size: int) -> None:
        if size > (free := shutil.disk_usage(self._store.folder).free):
            raise InputError(
                f"the activations need {size / 1e6:,.0f} MB in {self._store.folder}, which has {free / 1e6:,.0f} MB "
                "free. Make room with `steeraudit cache prune`, or set STEERAUDIT_CACHE to another folder"
            )
