"""Directions as files: safetensors that say where they belong, or a bare vector from elsewhere."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import ArrayLike, NDArray

from steeraudit.diagnose.arguments import as_array
from steeraudit.errors import InputError
from steeraudit.stats.arrays import Floats, unit
from steeraudit.store import digest

SITE = "residual stream after `layer` blocks, before any final norm, at the last token"

_MAX_MEGABYTES = 16
_FLOATS = {"F64": "<f8", "F32": "<f4", "F16": "<f2"}


@dataclass(frozen=True)
class Vector:
    """A unit ``direction``, and what its file says of the ``model``, ``weights`` and ``layer``, if anything."""

    name: str
    direction: Floats
    metadata: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, name: str, values: ArrayLike, metadata: Mapping[str, str] | None = None) -> "Vector":
        array = np.squeeze(as_array(name, values))
        if array.ndim != 1 or array.dtype.kind not in "fiu":
            raise InputError(f"{name} must be one vector of numbers, but holds {array.dtype} of shape {array.shape}")
        if not (np.isfinite(array).all() and array.any()):
            raise InputError(f"{name} is zero or not finite, so it has no direction")
        return cls(name, unit(array.astype(np.float64)), metadata or {})

    @classmethod
    def read(cls, path: Path) -> "Vector":
        """One tensor in a .safetensors file, or a .npy file. Nothing is unpickled."""
        if path.suffix not in (".safetensors", ".npy"):
            raise InputError(f"{path}: a vector is a .safetensors or .npy file. Pickles are never loaded")
        if not path.is_file():
            raise InputError(f"{path}: there is no such file")
        if path.stat().st_size > _MAX_MEGABYTES * 10**6:
            raise InputError(f"{path} is over the limit of {_MAX_MEGABYTES} MB for one vector")
        try:
            values, metadata = (np.lib.format.open_memmap(path, "r"), {}) if path.suffix == ".npy" else _tensor(path)
        except (ValueError, EOFError, safetensors.SafetensorError) as error:
            raise InputError(f"{path} cannot be read as a vector: {error}") from None
        return cls.of(str(path), values, metadata)

    def layer(self, asked: int | None) -> int | None:
        """The layer to push: ``asked`` or the file's own, which must not disagree."""
        own = self.metadata.get("layer", "")
        if not own.isdecimal():
            return asked
        if asked not in (None, int(own)):
            raise InputError(f"{self.name} belongs to layer {own}, not {asked}. Leave the layer out to use its own")
        return int(own)

    def training_rows(self, texts: Sequence[str]) -> NDArray[np.intp] | None:
        """Which of ``texts`` fitted it, if `probe` saved it from these very statements."""
        named, _, bits = self.metadata.get("training", "").partition(":")
        if named != digest(list(texts)) or not re.fullmatch(f"[01]{{{len(texts)}}}", bits):
            return None
        return np.flatnonzero(np.array(list(bits)) == "1")

    def check_model(self, model: str, weights: str, width: int) -> None:
        if len(self.direction) != width:
            raise InputError(f"{self.name} has width {len(self.direction):,}, but {model} has width {width:,}")
        if self.metadata.get("weights", weights) != weights:
            raise InputError(
                f"{self.name} was fitted on {self.metadata.get('model', 'another model')}, and {model} has other "
                "weights. To carry it across on purpose, save it as .npy"
            )


def training_note(texts: Sequence[str], rows: NDArray[np.intp]) -> str:
    """A file's ``training``: the digest of all the statements, and a 1 for each that fitted the direction."""
    return f"{digest(list(texts))}:{''.join(np.where(np.isin(range(len(texts)), rows), '1', '0'))}"


def direction_file(direction: Floats, metadata: Mapping[str, object]) -> bytes:
    """A safetensors file with the one tensor "direction"."""
    texts = {name: str(value).encode(errors="backslashreplace").decode() for name, value in metadata.items()}
    return bytes(safetensors.numpy.save({"direction": direction.astype(np.float32)}, texts))


def _tensor(path: Path) -> tuple[ArrayLike, dict[str, str]]:
    tensors = safetensors.deserialize(path.read_bytes())  # type: ignore[no-untyped-call, unused-ignore]
    if len(tensors) != 1:
        raise ValueError(f"it holds {len(tensors)} tensors. Save the one to steer with by itself")
    tensor = tensors[0][1]
    if tensor["dtype"] == "BF16":  # the upper half of a float32, for which NumPy has no type
        values = (np.frombuffer(tensor["data"], "<u2").astype(np.uint32) << 16).view(np.float32)
    elif tensor["dtype"] in _FLOATS:
        values = np.frombuffer(tensor["data"], _FLOATS[tensor["dtype"]])
    else:
        raise ValueError(f"its type is {tensor['dtype']}, not a float")
    with safetensors.safe_open(path, framework="numpy") as file:
        return values.reshape(tensor["shape"]), file.metadata() or {}
