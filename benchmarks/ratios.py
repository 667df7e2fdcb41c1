"""The table that ends a run: each method's time, its ratio to steeraudit's, and how much of the machine it used."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

import pandas as pd
import torch
from transformers.pytorch_utils import Conv1D


class Timing(NamedTuple):
    job: str
    method: str
    seconds: float
    operations: float  # in linear layers, or 0 if they were not counted


@contextmanager
def count_products(model: torch.nn.Module) -> Iterator[list[int]]:
    """Collects the floating-point operations of each call of a linear layer."""
    operations: list[int] = []

    def count(layer: Any, args: Any, output: torch.Tensor) -> None:
        operations.append(2 * output.numel() * args[0].shape[-1])

    with ExitStack() as hooks:
        for layer in model.modules():
            if isinstance(layer, torch.nn.Linear | Conv1D):
                hooks.enter_context(layer.register_forward_hook(count))
        yield operations


def table(timings: Sequence[Timing], rate: float) -> str:
    ours = {timing.job: timing.seconds for timing in timings if timing.method == "steeraudit"}
    rows = [
        (job, method, f"{seconds:.3g}", f"{seconds / ours[job]:.2f}x" if job in ours else "", share)
        for job, method, seconds, operations in timings
        for share in [f"{operations / seconds / rate:.0%}" if operations else ""]
    ]
    frame = pd.DataFrame(rows, columns=["job", "method", "seconds", "to steeraudit", "of product rate"])
    return frame.set_index(["job", "method"]).to_string()
