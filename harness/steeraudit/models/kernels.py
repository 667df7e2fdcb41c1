"""How matrix products are computed: at full precision, and by the fastest kernel that keeps it."""

import platform
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from transformers.pytorch_utils import Conv1D


@contextmanager
def full_precision() -> Iterator[None]:
    """No TF32, whatever the environment asks for, and no autograd."""
    before = torch.get_float32_matmul_precision()
    torch.set_float32_matmul_precision("highest")
    try:
        with torch.inference_mode():
            yield
    finally:
        torch.set_float32_matmul_precision(before)


@contextmanager
def fast_linear_layers(model: torch.nn.Module) -> Iterator[None]:
    """Send linear layers on x86 processors to oneDNN's float32 kernel, for inference only.

    torch gives float32 to MKL, which reaches less than half of oneDNN's rate on AMD processors, and is
    several times slower again in half precision. A half-precision layer still has half-precision inputs
    and outputs, and sums in float32 as it does on a GPU.
    """
    layers = [
        layer
        for layer in model.modules()
        if type(layer) in (torch.nn.Linear, Conv1D) and "forward" not in vars(layer) and _suits_onednn(layer)
    ]
    for layer in layers:
        vars(layer)["forward"] = partial(_onednn_linear, layer)
    try:
        yield
    finally:
        for layer in layers:
            del vars(layer)["forward"]


def product_rate(device: str, dtype: str = "float32") -> float:
    """Floating-point operations a second in a large linear layer: the best of five tries."""
    layer = torch.nn.Linear(1024, 4096, device=device, dtype=getattr(torch, dtype))
    x = torch.ones(1024 if device == "cpu" else 16384, 1024, device=device, dtype=layer.weight.dtype)
    seconds = []
    with full_precision(), fast_linear_layers(layer):
        for _ in range(5):
            started = time.perf_counter()
            layer(x)[0, 0].item()  # reading a value waits for the device
            seconds.append(time.perf_counter() - started)
    return 2 * len(x) * layer.weight.numel() / min(seconds)


def _suits_onednn(layer: torch.nn.Module) -> bool:
    weight = layer.get_parameter("weight")
    return (
        weight.device.type == "cpu"
        and weight.dtype != torch.float64
        and platform.machine().lower() in ("x86_64", "amd64")
        and hasattr(torch.ops.mkldnn, "_linear_pointwise")
    )


def _onednn_linear(layer: Any, x: torch.Tensor) -> torch.Tensor:
    weight = layer.weight.T if isinstance(layer, Conv1D) else layer.weight  # GPT-2 stores the transpose
    bias = None if layer.bias is None else layer.bias.float()
    output: torch.Tensor = torch.ops.mkldnn._linear_pointwise(x.float(), weight.float(), bias, "none", [], "")
    return output.to(x.dtype)
