"""Matrix products by the fastest kernel that keeps full precision."""

import platform
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import Any

import torch
from transformers.pytorch_utils import Conv1D

from steeraudit.models.torch_state import own_settings


@contextmanager
def replaced_forwards(forwards: Mapping[torch.nn.Module, Callable[..., Any]]) -> Iterator[None]:
    """While this lasts, each module computes something else. Its hooks still run."""
    own = {module: vars(module).get("forward") for module in forwards}
    for module, forward in forwards.items():
        vars(module)["forward"] = forward
    try:
        yield
    finally:
        for module, earlier in own.items():
            del vars(module)["forward"]
            if earlier:
                vars(module)["forward"] = earlier


def fast_linear_layers(model: torch.nn.Module) -> AbstractContextManager[None]:
    """Send frozen linear layers on x86 processors to oneDNN's float32 kernel.

    torch gives float32 to MKL, which reaches less than half of oneDNN's rate on AMD processors, and is
    several times slower again in half precision. A half-precision layer still has half-precision inputs
    and outputs, and sums in float32 as it does on a GPU.
    """
    layers = [layer for layer in model.modules() if type(layer) in (torch.nn.Linear, Conv1D) and _suits_onednn(layer)]
    return replaced_forwards({layer: partial(_onednn_linear, layer) for layer in layers})


def product_rate(device: str, dtype: str = "float32") -> float:
    """Floating-point operations a second in a large linear layer: the best of five tries."""
    layer = torch.nn.Linear(1024, 4096, device=device, dtype=getattr(torch, dtype))
    x = torch.ones(1024 if device == "cpu" else 16384, 1024, device=device, dtype=layer.weight.dtype)
    seconds = []
    with own_settings(), fast_linear_layers(layer):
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
    output: torch.Tensor = _Product.apply(x, weight, layer.bias)  # type: ignore[no-untyped-call]
    return output


class _Product(torch.autograd.Function):
    """x W' + b, with a gradient for x alone. The oneDNN operator has none of its own."""

    @staticmethod
    def forward(context: Any, x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None) -> Any:
        context.weight = weight
        bias = None if bias is None else bias.float()
        return torch.ops.mkldnn._linear_pointwise(x.float(), weight.float(), bias, "none", [], "").to(x.dtype)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> Any:
        return _Product.forward(context, gradient, context.weight.T, None), None, None
