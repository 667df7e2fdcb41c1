"""Marks for the tests that need an accelerator. ``pytest -m gpu`` selects them."""

import pytest
import torch

NEEDS_CUDA = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")]
NEEDS_MPS = [pytest.mark.gpu, pytest.mark.skipif(not torch.backends.mps.is_available(), reason="needs MPS")]
DEVICES = ["cpu", pytest.param("cuda", marks=NEEDS_CUDA), pytest.param("mps", marks=NEEDS_MPS)]
