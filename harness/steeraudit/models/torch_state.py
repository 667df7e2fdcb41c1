"""torch's global settings, which the program that calls steeraudit may have changed.

Results are stored under the model's dtype, so a caller's TF32 or autocast would spoil later runs as well.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import torch

from steeraudit.models.devices import DEVICES


@contextmanager
def own_settings() -> Iterator[None]:
    """Full precision, torch's default dtype and device, and no autograd unless it is turned on again."""
    with ExitStack() as restore:
        _turn_off_tf32(restore)
        for device in filter(torch.is_autocast_enabled, DEVICES):
            restore.enter_context(torch.autocast(device, enabled=False))
        restore.callback(torch.set_default_dtype, torch.get_default_dtype())
        torch.set_default_dtype(torch.float32)
        if torch.get_default_device().type != "cpu":  # this context slows every call
            restore.enter_context(torch.device("cpu"))
        with torch.inference_mode(False), torch.no_grad():
            yield


def _turn_off_tf32(restore: ExitStack) -> None:
    """Since torch 2.9 each backend also has a setting of its own. The general one overwrites those."""
    for backend in (torch.backends.cuda, torch.backends.mkldnn):
        products = getattr(backend, "matmul", None)
        if precision := getattr(products, "fp32_precision", None):
            restore.callback(setattr, products, "fp32_precision", precision)
    with suppress(RuntimeError):  # it cannot be read while a backend's own differs
        restore.callback(torch.set_float32_matmul_precision, torch.get_float32_matmul_precision())
    torch.set_float32_matmul_precision("highest")
