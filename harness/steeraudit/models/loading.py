"""Load a checkpoint as a causal language model, or say why it is not one."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from transformers import MODEL_FOR_CAUSAL_LM_MAPPING, AutoConfig, AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

from steeraudit.errors import InputError
from steeraudit.models.checkpoints import DECODER_NEEDED, weight_files
from steeraudit.models.memory import naming_lack_of_memory, require_host_memory
from steeraudit.models.torch_state import own_settings


@own_settings()
def load_causal_model(folder: str, device: str, dtype: torch.dtype) -> tuple[Any, Any]:
    """The frozen model and its tokenizer. Only safetensors weights are read, and no code of the checkpoint's."""
    with _quietly(), naming_lack_of_memory(device), _naming_damage():
        config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
        if type(config) not in MODEL_FOR_CAUSAL_LM_MAPPING or config.is_encoder_decoder:
            raise InputError(f"a {config.model_type} model does not predict the next token: {DECODER_NEEDED}")
        require_host_memory(_parameters(Path(folder)) * dtype.itemsize, f"loading the model in {dtype}")
        tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        model, loading = AutoModelForCausalLM.from_pretrained(
            folder,
            dtype=dtype,
            use_safetensors=True,
            trust_remote_code=False,
            output_loading_info=True,
            ignore_mismatched_sizes=True,
        )
        model.eval().requires_grad_(False).to(device)
        if _looks_ahead(model):
            raise InputError(f"this {config.model_type} model is an encoder: {DECODER_NEEDED}")
    if missing := sorted(loading["missing_keys"]):  # transformers fills these with random numbers
        raise InputError(f"the checkpoint lacks {len(missing)} of the model's weights, such as {missing[0]}")
    if misfits := len(loading["mismatched_keys"]):  # and these
        raise InputError(f"the checkpoint has {misfits} weights whose shapes are not those in its config.json")
    return model, tokenizer


def _parameters(folder: Path) -> int:
    count = 0
    for name in weight_files(folder):
        with safe_open(folder / name, framework="numpy") as file:
            parts = map(file.get_slice, file.keys())
            count += sum(math.prod(part.get_shape()) for part in parts if "F" in part.get_dtype())
    return count


def _looks_ahead(model: Any) -> bool:
    """transformers loads BERT and its kin as language models too. Their first token depends on the second."""
    first = model.base_model(input_ids=torch.tensor([[5, 6], [5, 7]], device=model.device))[0][:, 0].float()
    return bool((first[0] - first[1]).norm() > max(1e-3, 4 * torch.finfo(model.dtype).eps) * first[0].norm())


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError, KeyError, ImportError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0]
        if "custom code" in cause:
            cause = "it needs code of its own, which steeraudit never runs"
        raise InputError(f"the checkpoint cannot be loaded: {cause}") from None


@contextmanager
def _quietly() -> Iterator[None]:
    """Without transformers' progress bar, or its advice on what is checked here anyway."""
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()
