"""Store keys. Each names everything that can change its value, and nothing that cannot."""

import platform
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from steeraudit.data.pairs import Pair
from steeraudit.models.checkpoints import Checkpoint
from steeraudit.store import Key, digest, file_digest

_PACKAGE = Path(__file__).parents[1]
_LIBRARIES = ("torch", "transformers", "tokenizers", "safetensors", "numpy", "pandas")


@cache
def library_versions() -> dict[str, str]:
    """The libraries that compute values. Reading their metadata imports none of them."""
    return {name: version(name) for name in _LIBRARIES}


def platform_facts() -> dict[str, str]:
    """What ran the audit, without the names of its machine or user."""
    return {
        "steeraudit": version("steeraudit"),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
    }


def model_key(checkpoint: Checkpoint, device: str, dtype: str) -> Key:
    """A model by content, not by name, and how it is run."""
    return {
        "weights": checkpoint.weights,
        "config": checkpoint.config,
        "tokenizer": checkpoint.tokenizer,
        "device": device.partition(":")[0],  # which GPU does not matter
        "dtype": dtype,
        "libraries": library_versions(),
        "code": code_digest(_PACKAGE / "models", *sorted(_PACKAGE.glob("lab/stored_*.py"))),
    }


def activations_key(model: Key, texts: Sequence[str]) -> Key:
    """The part of a key that all layers share. ``model`` is a ``model_key``."""
    return {"kind": "activations", "model": model, "texts": digest(list(texts))}


def pairs_key(kind: str, model: Key, pairs: Sequence[Pair], layer: int) -> Key:
    """The part of a key that scores and gradients share."""
    return {"kind": kind, "model": model, "pairs": digest(list(pairs)), "layer": layer}


def table_key(model: Key | None, experiment: str, settings: Any, dataset_digests: Sequence[str]) -> Key:
    """``model`` is a ``model_key``, or None for a simulation."""
    return {
        "kind": "tables",
        "model": model,
        "experiment": experiment,
        "settings": asdict(settings),
        "datasets": list(dataset_digests),
        "libraries": library_versions(),
        "code": code_digest(_PACKAGE / "data", _PACKAGE / "stats", _PACKAGE / "experiments"),
    }


@cache
def code_digest(*places: Path) -> str:
    """Of the Python files at these places."""
    files = [file for place in places for file in (sorted(place.rglob("*.py")) if place.is_dir() else [place])]
    return digest([file_digest(file) for file in files])
