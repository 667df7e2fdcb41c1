"""A loaded model, and the few facts about its architecture that the rest of the package needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

import torch

from steeraudit.errors import InputError, TooLong
from steeraudit.models.loading import load_causal_model


@dataclass(frozen=True)
class Network:
    """A transformers causal language model in evaluation mode, with its tokenizer."""

    model: Any
    tokenizer: Any

    @classmethod
    def load(cls, folder: str, device: str = "cpu", dtype: str = "float32") -> "Network":
        """Load safetensors weights in ``dtype``, whatever dtype they were saved in."""
        return cls(*load_causal_model(folder, device, getattr(torch, dtype)))

    @cached_property
    def blocks_return_tuples(self) -> bool:
        """This differs by architecture and by transformers version."""
        outputs = []
        with self.blocks[0].register_forward_hook(lambda block, args, output: outputs.append(output)):
            self.model.base_model(input_ids=torch.zeros((1, 1), dtype=torch.long, device=self.model.device))
        return not isinstance(outputs[0], torch.Tensor)

    @cached_property
    def blocks(self) -> torch.nn.ModuleList:
        """The transformer blocks, in order."""
        config = self.model.config
        for module in self.model.base_model.modules():
            if isinstance(module, torch.nn.ModuleList) and len(module) == config.num_hidden_layers:
                return module
        raise InputError(f"cannot find the blocks of a {config.model_type} model")

    @property
    def shape(self) -> dict[str, int]:
        """The counts ``blocks``, ``width`` and ``parameters``."""
        width, parameters = self.model.config.hidden_size, self.model.num_parameters()
        return {"blocks": len(self.blocks), "width": width, "parameters": parameters}

    @property
    def context(self) -> int | None:
        """The most tokens that the model takes, if it states a limit."""
        return getattr(self.model.config, "max_position_embeddings", None)

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        """Tokenize whole strings with the tokenizer's defaults, but so that each ends at its own last token."""
        sequences: list[list[int]] = self.tokenizer(list(texts), verbose=False)["input_ids"] if texts else []
        for row, (text, sequence) in enumerate(zip(texts, sequences, strict=True)):
            del sequence[len(sequence) - self._appended_tokens :]
            if not text or not sequence:
                raise InputError(f"text {row + 1} is empty")
            if self.context and len(sequence) > self.context:
                raise TooLong(row, text, len(sequence), self.context)
        return sequences

    def decode(self, tokens: Sequence[int]) -> str:
        """An output head may have padding rows beyond the last token. They stand for no text."""
        known = [token for token in tokens if token < self._known_tokens]
        return str(self.tokenizer.decode(known, clean_up_tokenization_spaces=False))

    def word_token(self, word: str) -> int | None:
        """The word's token after a space, or None if it takes several."""
        # After another word, as SentencePiece tokenizers add a space of their own at the start of a text.
        before, whole = self.tokenizer(["a", f"a {word}"], add_special_tokens=False)["input_ids"]
        return int(whole[-1]) if whole[:-1] == before else None

    @cached_property
    def _appended_tokens(self) -> int:
        """Some fine-tuned checkpoints' tokenizers end every text with EOS."""
        special = self.tokenizer("a", return_special_tokens_mask=True)["special_tokens_mask"]
        return len(list(takewhile(bool, reversed(special))))

    @cached_property
    def _known_tokens(self) -> int:
        return len(self.tokenizer)


def residual(output: Any) -> torch.Tensor:
    """A block's output, which is a tensor or the first item of a tuple by transformers version."""
    tensor: torch.Tensor = output if isinstance(output, torch.Tensor) else output[0]
    return tensor
