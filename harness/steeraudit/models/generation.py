"""Sample many texts at once, each under its own logit offset.

A seed has one random stream, whatever shares its batch. Texts that are the same so far share one row of the
forward pass: all arms of a seed until steering starts, and similar arms for longer.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import torch

from steeraudit.data.samples import Draw, Sample, Sampling, Vector
from steeraudit.errors import InputError, NonFiniteError
from steeraudit.models import nucleus
from steeraudit.models.decoding import Decoder, bytes_a_row
from steeraudit.models.memory import working_bytes
from steeraudit.models.network import Network
from steeraudit.models.packing import Indices, Tokens
from steeraudit.models.passes import Route
from steeraudit.progress import Progress

_LANES_ON_A_CPU = 8  # at a time, so that their vectors over the vocabulary stay in the processor's cache


def generate(
    network: Network, sampling: Sampling, draws: Sequence[Draw], progress: Progress, rows: int | None = None
) -> Iterator[tuple[int, Sample]]:
    """Each draw's number and its sample, as batches of at most ``rows`` draws finish."""
    prompt, whole = network.encode([sampling.prompt, sampling.prompt + sampling.forced])
    length = len(prompt) + sampling.tokens
    if network.context and length > network.context:
        raise InputError(f"the prompt and its continuation have {length} tokens, and the model takes {network.context}")
    rows = rows or max(1, working_bytes(network.model.device) // bytes_a_row(network, length))
    route = Route.choose(network, [prompt], progress, rows)
    waiting = sorted(range(len(draws)), key=lambda i: draws[i].seed)

    def sample_next() -> list[Sample]:
        batches = math.ceil(len(waiting) / route.budget)
        members = [draws[i] for i in waiting[: math.ceil(len(waiting) / batches)]]
        decoder = Decoder(route, prompt, len(members), length)
        return _Batch(network, sampling, members).run(decoder, whole[len(prompt) :])

    while waiting:
        samples = route.run(sample_next)
        yield from zip(waiting, samples, strict=False)
        del waiting[: len(samples)]


class _Batch:
    """The running tallies of some draws."""

    def __init__(self, network: Network, sampling: Sampling, draws: Sequence[Draw]) -> None:
        self._network, self._sampling, self._device = network, sampling, network.model.device
        self._seeds = np.array([draw.seed for draw in draws])
        self._streams = {int(seed): torch.Generator(self._device).manual_seed(int(seed)) for seed in set(self._seeds)}
        arms = {(id(draw.offset), id(draw.neutral)): draw for draw in draws}
        self._arms = np.array([list(arms).index((id(draw.offset), id(draw.neutral))) for draw in draws])
        self._offsets = torch.stack([self._tensor(arm.offset) for arm in arms.values()])
        self._neutrals = {
            i: self._tensor(arm.neutral) for i, arm in enumerate(arms.values()) if arm.neutral is not None
        }
        self._watched = [self._tensor(np.array(tokens, dtype=np.int64)) for tokens in sampling.watched]

    def run(self, decoder: Decoder, forced: Tokens) -> list[Sample]:
        sampling, count, size = self._sampling, len(self._seeds), self._offsets.shape[1]
        texts: list[list[int]] = [[] for _ in range(count)]
        ranks = np.full((2, count, len(self._watched)), size)  # before steering starts, and from then on
        sums = np.zeros((count, 3))  # over steered steps: their number, the divergence and the cosine
        live, rows = np.arange(count), np.zeros(count, dtype=np.int64)
        for step in range(sampling.tokens):
            steered = step >= sampling.start
            # A lane is a distinct thing to sample: a row of logits, a random stream and an offset.
            lanes, lane_of = np.unique(
                [rows, self._seeds[live], self._arms[live] * steered], axis=1, return_inverse=True
            )
            found = self._step(decoder.logits, *lanes, steered=steered)[lane_of.ravel()]
            tokens = np.full(len(live), forced[step]) if step < len(forced) else found[:, 0].astype(np.int64)
            ranks[int(steered), live] = np.minimum(ranks[int(steered), live], found[:, 4:])
            sums[live] += found[:, 1:4]
            going = tokens != self._network.tokenizer.eos_token_id
            live, rows, tokens = live[going], rows[going], tokens[going]
            for member, token in zip(live, tokens.tolist(), strict=True):
                texts[member].append(token)
            if not len(live) or step + 1 == sampling.tokens:
                break
            parents, appended, rows = _next_rows(rows, tokens)
            decoder.advance(torch.as_tensor(parents), torch.as_tensor(appended))
        means = (sums[:, 1:] / np.maximum(sums[:, :1], 1)).tolist()
        return [
            Sample(
                self._network.decode(text),
                ranks[:, i].min(0).tolist(),
                ranks[1, i].tolist(),
                int(sums[i, 0]),
                *means[i],
            )
            for i, text in enumerate(texts)
        ]

    def _step(self, logits: torch.Tensor, rows: Indices, seeds: Indices, arms: Indices, *, steered: bool) -> Vector:
        """For each lane: its token, whether it was steered, the divergence, the cosine, and the watched ranks."""
        if not logits.sum().isfinite():
            raise NonFiniteError(f"logits are not finite in {self._network.model.dtype}")
        distinct, streams = np.unique(seeds, return_inverse=True)
        times = torch.stack([nucleus.clocks(logits.shape[1], self._streams[seed]) for seed in distinct.tolist()])
        parts, size = [], _LANES_ON_A_CPU if self._device.type == "cpu" else len(rows)
        for start in range(0, len(rows), size):
            lanes = slice(start, start + size)
            base = shifted = logits[self._tensor(rows[lanes])]
            dose = base.new_zeros(3, len(base))
            if steered:
                offsets, dose[2] = self._offsets_at(base, arms[lanes])
                shifted = base + offsets
            probabilities = shifted.softmax(dim=1)
            if steered:
                dose[0] = 1
                dose[1] = (probabilities * (shifted.log_softmax(dim=1) - base.log_softmax(dim=1))).sum(dim=1)
            tokens = nucleus.draw(probabilities, times[self._tensor(streams[lanes])], self._sampling.top_p)
            ranks = [_best_rank(shifted, watched) for watched in self._watched]
            parts.append(torch.stack([tokens.float(), *dose, *ranks], dim=1))
        return torch.cat(parts).cpu().numpy()

    def _offsets_at(self, logits: torch.Tensor, arms: Indices) -> tuple[torch.Tensor, torch.Tensor]:
        """Each lane's offset at this step, and its cosine with the arm's own."""
        offsets, cosines = self._offsets[self._tensor(arms)], logits.new_ones(len(arms))
        for arm in self._neutrals.keys() & arms.tolist():
            lanes, own = self._tensor(np.flatnonzero(arms == arm)), self._offsets[arm]
            difference = logits[lanes] - self._neutrals[arm]
            # Standardizing would only scale this, and it is scaled below.
            top = (difference - difference.mean(dim=1, keepdim=True)).topk(int(own.count_nonzero()))
            rebuilt = torch.zeros_like(difference).scatter_(1, top.indices, torch.nn.functional.normalize(top.values))
            offsets[lanes], cosines[lanes] = own.norm() * rebuilt, rebuilt @ torch.nn.functional.normalize(own, dim=0)
        return offsets, cosines

    def _tensor(self, array: Vector | Indices) -> torch.Tensor:
        return torch.as_tensor(array, device=self._device)


def _best_rank(logits: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    """A rank is a count of higher logits, and needs no sort."""
    if not len(tokens):
        return logits.new_full((len(logits),), logits.shape[1])
    return (logits - logits[:, tokens].amax(dim=1, keepdim=True)).sign_().relu_().sum(dim=1)


def _next_rows(rows: Indices, tokens: Indices) -> tuple[Indices, Indices, Indices]:
    """One new row for each distinct (row, token): their parents and tokens, and each draw's new row.

    A row's first child takes its place, so that only forks and gaps are copied.
    """
    (parents, appended), child_of = np.unique([rows, tokens], axis=1, return_inverse=True)
    stays = (np.diff(parents, prepend=-1) > 0) & (parents < len(parents))
    places = parents.copy()
    places[~stays] = np.setdiff1d(np.arange(len(parents)), parents[stays])
    by_place = np.argsort(places)
    return parents[by_place], appended[by_place], places[child_of.ravel()]
