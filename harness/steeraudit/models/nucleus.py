"""Nucleus sampling without a sort.

Each token has a clock that rings after an exponential time, at a rate that is its probability. The first token of
the nucleus to ring is a draw from the renormalized nucleus. A small change of the probabilities rarely changes the
winner, so rounding does not alter a text, and arms that share their clocks agree wherever they can.
"""

import torch


def clocks(size: int, generator: torch.Generator) -> torch.Tensor:
    """Exponential times at rate 1, none of which is zero."""
    return torch.rand(size, generator=generator, device=generator.device).log_().neg_()


def draw(probabilities: torch.Tensor, times: torch.Tensor, top_p: float) -> torch.Tensor:
    """One token a row. A token is in the nucleus if those ahead of it have at most ``top_p`` between them."""
    speeds = probabilities / times
    vocabulary = torch.arange(speeds.shape[1], device=speeds.device, dtype=torch.int32)
    rows = torch.arange(len(speeds), device=speeds.device)
    chosen = torch.empty_like(rows)
    while len(rows):
        first = speeds.max(dim=1, keepdim=True).indices
        own = probabilities.gather(1, first)
        ahead = (probabilities > own) | ((probabilities == own) & (vocabulary < first.int()))
        chosen[rows] = first[:, 0]
        # If the first is outside, so is every token behind it.
        again = torch.nonzero((probabilities * ahead).sum(dim=1) > top_p)[:, 0]
        rows, probabilities, speeds = rows[again], probabilities[again], speeds[again] * ahead[again]
    return chosen
