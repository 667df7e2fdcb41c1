"""Logit steering as it is usually written: transformers' ``generate`` with a logits processor, one arm a batch."""

import torch
from transformers import LogitsProcessorList

from steeraudit.data.samples import Sampling, Vector
from steeraudit.models.network import Network


def texts(network: Network, sampling: Sampling, offset: Vector, seeds: int) -> list[str]:
    """It does not follow any ranks, so it does a little less than steeraudit."""
    model, end = network.model, network.tokenizer.eos_token_id
    prompts = torch.tensor(network.encode([sampling.prompt]) * seeds, device=model.device)
    vector, length = torch.as_tensor(offset, device=model.device), prompts.shape[1]

    def steer(tokens: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
        return logits + vector if tokens.shape[1] - length >= sampling.start else logits

    torch.manual_seed(0)
    found = model.generate(
        prompts,
        attention_mask=torch.ones_like(prompts),
        logits_processor=LogitsProcessorList([steer]),
        do_sample=True,
        top_p=sampling.top_p,
        top_k=0,
        max_new_tokens=sampling.tokens,
        eos_token_id=end,
        pad_token_id=end,
    )
    return [network.decode([token for token in row if token != end]) for row in found[:, length:].tolist()]
