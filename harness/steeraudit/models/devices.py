"""Which devices torch can use here, remembered so that a warm run need not import it to ask."""

import os
import platform
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from steeraudit.errors import InputError
from steeraudit.store import Store

DEVICES = ("cuda", "mps", "cpu")
DTYPES = ("float32", "float16", "bfloat16")

_QUESTION = "import torch; print('cuda' * torch.cuda.is_available(), 'mps' * torch.backends.mps.is_available(), 'cpu')"


def choose_device(requested: str | None, store: Store) -> str:
    """``requested`` if torch can use it, or the best device if none is requested."""
    if requested == "cpu":
        return requested
    key = {"kind": "devices", "machine": _machine()}
    available: list[str] = store.once(key, _ask_torch)
    if requested and requested not in available:
        available = _ask_torch()
        store.write_json(key, available)
        if requested not in available:
            raise InputError(f"torch cannot use {requested} on this machine; it has {', '.join(available)}")
    return requested or available[0]


def _ask_torch() -> list[str]:
    """Ask in a subprocess: the controller of an xdist run has no other use for torch or a GPU."""
    if version("torch").endswith("+cpu"):
        return ["cpu"]
    answer = subprocess.run([sys.executable, "-c", _QUESTION], capture_output=True, text=True, check=False)
    if answer.returncode:
        raise InputError(f"torch cannot be imported:\n{answer.stderr}")
    return answer.stdout.splitlines()[-1].split()


def _machine() -> list[object]:
    """What the answer depends on, as far as it shows without torch."""
    nodes = sorted(str(path) for name in ("nvidia*", "kfd", "dxg") for path in Path("/dev").glob(name))
    driver = Path("/proc/driver/nvidia/version")
    return [
        version("torch"),
        sys.prefix,
        platform.release(),
        platform.machine(),
        nodes,
        driver.read_text() if driver.exists() else None,
        os.environ.get("CUDA_VISIBLE_DEVICES"),
    ]
