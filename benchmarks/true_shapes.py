"""Random weights at the named models' true shapes, for timings where the real weights cannot be had.

    python -m benchmarks.true_shapes FOLDER TOKENIZER [NAME ...]

saves them in FOLDER/NAME with the tokenizer of that Hub id or folder, and prints the ``--model`` options.
"""

import sys
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from steeraudit.models.catalog import MODELS

_OLMO = {"vocab_size": 100352, "intermediate_size": 8192, "num_attention_heads": 16, "num_key_value_heads": 16}
_QWEN = {"vocab_size": 151936, "intermediate_size": 8960, "num_attention_heads": 12, "num_key_value_heads": 2}
_PYTHIA_HEADS = {512: 8, 1024: 16, 2048: 16, 2560: 32}


def random_model(name: str, device: str, dtype: torch.dtype) -> Any:
    named = MODELS[name]
    architecture, shape = {
        "olmo-2-1b": ("olmo2", _OLMO),
        "qwen2-1.5b": ("qwen2", _QWEN | {"tie_word_embeddings": True}),
    }.get(name) or (
        "gpt_neox",
        {"vocab_size": 50304, "intermediate_size": 4 * named.width, "num_attention_heads": _PYTHIA_HEADS[named.width]},
    )
    config = AutoConfig.for_model(architecture, hidden_size=named.width, num_hidden_layers=named.blocks, **shape)
    torch.manual_seed(0)
    with torch.device(device):
        model = AutoModelForCausalLM.from_config(config, dtype=dtype)
    assert abs(model.num_parameters() / named.parameters - 1) < 0.01
    return model.eval().requires_grad_(False)


if __name__ == "__main__":
    folder, tokenizer, *names = sys.argv[1:]
    for name in names or MODELS:
        dtype = getattr(torch, MODELS[name].author_dtype)
        random_model(name, "cuda" if torch.cuda.is_available() else "cpu", dtype).save_pretrained(Path(folder, name))
        AutoTokenizer.from_pretrained(tokenizer).save_pretrained(Path(folder, name))
        print(f"--model={name}={Path(folder, name)}")
