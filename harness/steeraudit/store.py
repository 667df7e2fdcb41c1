"""A folder of results, each named by everything that could change it.

An entry is one safetensors file, renamed into place when whole. It carries its key and a checksum, so a
damaged or misplaced file reads as absent. Locks only save work: no read depends on them.
"""

import hashlib
import json
import os
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
from filelock import BaseFileLock, FileLock
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from steeraudit.errors import InputError

Key = Mapping[str, Any]
"""JSON values. The entry ``kind`` names the subfolder."""


def cache_folder() -> Path:
    """``STEERAUDIT_CACHE``, or the platform's cache folder."""
    named = os.environ.get("STEERAUDIT_CACHE")
    return Path(named).expanduser().absolute() if named else platformdirs.user_cache_path("steeraudit")


class Store:
    """Arrays and JSON values by key, shared safely between processes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, key: Key) -> Path:
        """Where the entry for ``key`` is, or would be."""
        return self.folder / str(key["kind"]) / f"{digest(key)}.safetensors"

    def read_array(self, key: Key) -> NDArray[Any] | None:
        """The stored array, or None if it is absent or damaged."""
        try:
            with safe_open(self.path(key), framework="numpy") as entry:
                array: NDArray[Any] = entry.get_tensor("value")
                recorded = entry.metadata() or {}
        except (OSError, SafetensorError, TypeError):  # TypeError: a damaged header names another dtype
            return None
        return array if recorded.get("checksum") == _checksum(key, array) else None

    def write_array(self, key: Key, array: NDArray[Any]) -> None:
        """Store ``array``. A reader sees all of it or none of it."""
        array = np.ascontiguousarray(array)
        path = self.path(key)
        draft = path.with_suffix(f".{uuid.uuid4().hex}.draft")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            save_file({"value": array}, draft, {"key": _canonical(key), "checksum": _checksum(key, array)})
            draft.replace(path)
        except (OSError, SafetensorError) as error:
            cause = getattr(error, "strerror", None) or str(error).rpartition("I/O error: ")[2]
            remedy = "Make room with `steeraudit cache prune`, or set STEERAUDIT_CACHE to another folder"
            raise InputError(f"cannot write to the cache {self.folder}: {cause}. {remedy}") from None
        finally:
            with suppress(OSError):  # a killed writer's draft is left for `steeraudit cache prune`
                draft.unlink()

    def read_json(self, key: Key) -> Any:
        """The stored value, or None if it is absent or damaged."""
        array = self.read_array(key)
        return None if array is None else json.loads(array.tobytes())

    def write_json(self, key: Key, value: object) -> None:
        """Store a JSON value. Floats come back exactly."""
        self.write_array(key, np.frombuffer(json.dumps(value, allow_nan=False).encode(), np.uint8))

    def once(self, key: Key, compute: Callable[[], object]) -> Any:
        """The JSON value for ``key``, computed by the first process to ask while the others wait."""
        if (value := self.read_json(key)) is None:
            with self.lock(digest(key)):
                if (value := self.read_json(key)) is None:
                    value = compute()
                    self.write_json(key, value)
        return value

    def lock(self, name: str) -> BaseFileLock:
        """A lock between processes, which the system releases if its holder dies."""
        (self.folder / "locks").mkdir(parents=True, exist_ok=True)
        return FileLock(self.folder / "locks" / f"{name}.lock")


def digest(value: object) -> str:
    """The SHA-256 of a JSON value, whatever the order of its keys."""
    return hashlib.sha256(_canonical(value).encode()).hexdigest()


def file_digest(path: Path) -> str:
    """The SHA-256 of a file's bytes."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True)


def _checksum(key: Key, array: NDArray[Any]) -> str:
    checksum = hashlib.sha256(_canonical([key, array.dtype.str, array.shape]).encode())
    checksum.update(array.data)
    return checksum.hexdigest()
