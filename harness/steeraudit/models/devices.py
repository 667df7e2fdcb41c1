"""Which devices torch can use here, remembered so that a warm run need not import it to ask."""

import json
import os
import platform
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from steeraudit.errors import InputError
from steeraudit.store import Key, Store, digest

DEVICES = ("cuda", "mps", "cpu")
DTYPES = ("float32", "float16", "bfloat16")

_QUESTION = """
import json, torch
count = torch.cuda.device_count() if torch.cuda.is_available() else 0
gpus = [[f"cuda:{i}", str(torch.cuda.get_device_properties(i).uuid)] for i in range(count)]
print(json.dumps(gpus + [["mps", ""]] * torch.backends.mps.is_available()))
"""


class Unit(NamedTuple):
    """One processor or GPU. ``identity`` is the same in every process, however each numbers its GPUs."""

    place: str  # as torch spells it
    identity: str


def choose_device(requested: str | None, store: Store) -> str:
    """``requested`` if torch can use it, or the best device if none is requested."""
    if requested == "cpu":
        return requested
    available = _kinds(store)
    if requested and requested not in available:
        store.write_json(_key(), _ask_torch())
        if requested not in (available := _kinds(store)):
            raise InputError(f"torch cannot use {requested} on this machine; it has {', '.join(available)}")
    return requested or available[0]


def units_of(device: str, store: Store) -> list[Unit]:
    """Every GPU for "cuda"; else the one device. Machines that share a cache do not share their processors."""
    if device != "cuda":
        return [Unit(device, f"{device}-{digest(platform.node())[:8]}")]
    return [Unit(place, f"cuda-{uuid}") for place, uuid in store.once(_key(), _ask_torch) if place != "mps"]


def _kinds(store: Store) -> list[str]:
    return [*dict.fromkeys(place.partition(":")[0] for place, _ in store.once(_key(), _ask_torch)), "cpu"]


def _key() -> Key:
    return {"kind": "devices", "question": digest(_QUESTION), "machine": _machine()}


def _ask_torch() -> list[list[str]]:
    """Ask in a subprocess: the controller of an xdist run has no other use for torch or a GPU."""
    if version("torch").endswith("+cpu"):
        return []
    answer = subprocess.run([sys.executable, "-c", _QUESTION], capture_output=True, text=True, check=False)
    if answer.returncode:
        raise InputError(f"torch cannot be imported:\n{answer.stderr}")
    return list(json.loads(answer.stdout.splitlines()[-1]))


def _machine() -> list[object]:
    """What the answer depends on, as far as it shows without torch."""
    nodes = sorted(str(path) for name in ("nvidia*", "kfd", "dxg") for path in Path("/dev").glob(name))
    driver = Path("/proc/driver/nvidia/version")
    return [
        version("torch"),
        sys.prefix,
        platform.node(),
        platform.release(),
        platform.machine(),
        nodes,
        driver.read_text() if driver.exists() else None,
        os.environ.get("CUDA_VISIBLE_DEVICES"),
    ]
