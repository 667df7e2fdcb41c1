"""What a calling program has set in torch changes no result, and is as it was afterwards."""

from contextlib import contextmanager
from functools import partial

import numpy as np
import pytest
import torch

from steeraudit.models.activations import extract
from steeraudit.models.head import RowSpace, next_logits, stepwise_logits
from steeraudit.models.network import Network
from steeraudit.progress import Progress
from tests.test_memory import all_work

BACKENDS = [torch.backends.cuda.matmul, torch.backends.mkldnn.matmul]


@contextmanager
def changed(setter, value, usual):
    setter(value)
    try:
        yield
    finally:
        setter(usual)


def backend_precision(backend, value):
    return changed(partial(setattr, backend, "fp32_precision"), value, backend.fp32_precision)


PRECISIONS = {
    "matmul_precision": lambda: changed(torch.set_float32_matmul_precision, "medium", "highest"),
    "cuda_tf32": lambda: backend_precision(BACKENDS[0], "tf32"),
    "onednn_bfloat16": lambda: backend_precision(BACKENDS[1], "bf16"),
}
SETTINGS = {
    **PRECISIONS,
    "autocast": lambda: torch.autocast("cpu", torch.bfloat16),
    "inference_mode": torch.inference_mode,
    "no_grad": torch.no_grad,
    "default_dtype": lambda: changed(torch.set_default_dtype, torch.float64, torch.float32),
    "default_device": lambda: changed(torch.set_default_device, "meta", None),
}


def state():
    modes = torch.is_autocast_enabled("cpu"), torch.is_inference_mode_enabled(), torch.is_grad_enabled()
    return *modes, torch.get_default_dtype(), torch.get_default_device(), [b.fp32_precision for b in BACKENDS]


def everything(folder):
    network = Network.load(folder)
    logits = next_logits(network, ["one two", "one three"], Progress())
    head = [logits, stepwise_logits(network, "one two", Progress()), RowSpace(network).project(logits**2)]
    return [*head, *(work() for work in all_work(network, 20).values())]


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_callers_setting_changes_no_result_and_is_kept(stand_in, setting):
    expected = everything(stand_in())
    with SETTINGS[setting]():
        before, found = state(), everything(stand_in())
        assert state() == before
    assert list(map(np.array_equal, found, expected)) == [True] * len(expected)


@pytest.mark.parametrize("setting", PRECISIONS)
def test_tf32_is_off_in_every_pass(stand_in, setting):
    """A CPU's results cannot show it."""
    network, seen = Network.load(stand_in()), set()
    network.blocks[0].register_forward_pre_hook(lambda *_: seen.update(b.fp32_precision for b in BACKENDS))
    with PRECISIONS[setting]():
        extract(network, ["one two"])
    assert seen == {"ieee"}
