"""The behavioural score of completion pairs under a push, and its gradient.

A pair's score is log P(true ending) - log P(false ending). A push is a vector that is added to one layer at
every position, so equal prefixes still have equal states, and the layers below it need running only once.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray

from steeraudit.data.pairs import Pair
from steeraudit.errors import InputError, NonFiniteError
from steeraudit.models.memory import working_bytes
from steeraudit.models.network import Network
from steeraudit.models.packing import Batch, Indices
from steeraudit.models.passes import Route, logits_at, read_layers, require_layers, resumed
from steeraudit.progress import Progress

_SCORED_A_PASS = 2048  # positions, each of which has a row of logits
_KEPT_WIDTHS = 16  # what autograd keeps of each token at every block, in multiples of the model's width


@dataclass(frozen=True)
class _Prepared:
    """A batch with its unpushed ``stream`` at the layer. Term i of the scores is ``signs[i]`` times the
    log-probability of ``targets[i]`` after ``nodes[which[i]]``, and belongs to pair ``pairs[i]``.
    """

    batch: Batch
    stream: torch.Tensor
    nodes: Indices
    which: Indices
    targets: Indices
    signs: Indices
    pairs: Indices
    owners: Indices  # (batch, width): a pair that uses the node


class PairScorer:
    """Scores one list of pairs at one layer, under any number of pushes."""

    def __init__(
        self,
        network: Network,
        pairs: Sequence[Pair],
        layer: int,
        *,
        progress: Progress | None = None,
        tokens_a_pass: int | None = None,
    ) -> None:
        require_layers(network, [layer])
        self._network, self._layer, self._count = network, layer, len(pairs)
        self._starts, self._whole = _tokenize(network, pairs)
        self._inputs = [tokens[:-1] for tokens in self._whole]  # the last token is only ever predicted
        self._route = Route.choose(network, self._inputs, progress or Progress(), tokens_a_pass)
        self._shared: tuple[int, list[_Prepared]] | None = None  # the batches, and the budget they were made for

    def scores(self, pushes: ArrayLike) -> NDArray[np.float64]:
        """(pushes, pairs), for pushes (pushes, width). A zero push gives the unsteered scores."""
        model = self._network.model
        vectors = torch.as_tensor(np.asarray(pushes, dtype=np.float32), device=model.device).to(model.dtype)
        if vectors.ndim != 2 or vectors.shape[1] != model.config.hidden_size:
            raise InputError(f"pushes must be (k, {model.config.hidden_size}), not {tuple(vectors.shape)}")
        return self._finite(self._route.run(lambda: self._scores(vectors)), "scores")

    def gradients(self, loss_scale: float) -> NDArray[np.float64]:
        """(pairs, width): the derivative of each pair's score with respect to the push, at zero.

        The score is multiplied by ``loss_scale`` on the way back, so that half precision does not underflow.
        """
        model, blocks = self._network.model, len(self._network.blocks) - self._layer
        kept = 4 * (_KEPT_WIDTHS * blocks * model.config.hidden_size + 2 * model.config.vocab_size)
        route = replace(self._route, budget=max(1, min(self._route.budget, working_bytes(model.device) // kept)))
        return self._finite(route.run(lambda: self._gradients(route, loss_scale)) / loss_scale, "gradients")

    def _scores(self, vectors: torch.Tensor) -> NDArray[np.float64]:
        budget, scores = self._route.budget, np.zeros((len(vectors), self._count))
        if self._shared is None or self._shared[0] != budget:
            self._shared = budget, list(self._prepare(self._route.batches(self._inputs)))
        for part in self._shared[1]:
            step = max(1, min(budget // part.batch.tokens.size, _SCORED_A_PASS // len(part.nodes)))
            for start in range(0, len(vectors), step):
                terms = self._terms(part, part.stream + vectors[start : start + step, None, None]).cpu().numpy()
                np.add.at(scores[start : start + step].T, part.pairs, terms.T)
        return scores

    def _gradients(self, route: Route, loss_scale: float) -> NDArray[np.float64]:
        gradients = np.zeros((self._count, self._network.model.config.hidden_size))
        # A node that two pairs shared would get the sum of their gradients.
        for part in self._prepare(route.batches(self._inputs, [member // 2 for member in range(len(self._whole))])):
            with torch.enable_grad():
                stream = part.stream.clone().requires_grad_()
                (found,) = torch.autograd.grad(loss_scale * self._terms(part, stream[None]).sum(), stream)
            owners = torch.as_tensor(part.owners.ravel())
            torch.from_numpy(gradients).index_add_(0, owners, found.flatten(0, 1).cpu().double())
        return gradients

    def _prepare(self, batches: Iterable[Batch]) -> Iterator[_Prepared]:
        """Sequence 2i is pair i's prompt with its true ending, and 2i + 1 with its false one."""
        for batch in batches:
            owners = np.zeros_like(batch.tokens)
            terms = []
            for member, row, path in batch.paths():
                pair, start = member // 2, self._starts[member // 2]
                owners[row, path] = pair
                for node, target in zip(path[start - 1 :], self._whole[member][start:], strict=True):
                    terms.append((row * owners.shape[1] + node, target, -1 if member % 2 else 1, pair))
            flat, targets, signs, pairs = np.array(terms, dtype=np.int64).T
            stream = read_layers(self._network, batch, [self._layer], last_tokens=False)[0]
            yield _Prepared(batch, stream, *np.unique(flat, return_inverse=True), targets, signs, pairs, owners)

    def _terms(self, part: _Prepared, streams: torch.Tensor) -> torch.Tensor:
        """(copies, terms), from streams (copies, batch, width, d)."""
        which, targets, signs = (
            torch.as_tensor(index, device=streams.device) for index in (part.which, part.targets, part.signs)
        )
        with resumed(self._network, self._layer, streams.flatten(0, 1)):
            logits = logits_at(self._network, part.batch, part.nodes, len(streams))
        return signs * logits.log_softmax(dim=-1)[:, which, targets]

    def _finite(self, values: NDArray[np.float64], name: str) -> NDArray[np.float64]:
        if not np.isfinite(values).all():
            raise NonFiniteError(f"{name} are not finite at layer {self._layer}, in {self._network.model.dtype}")
        return values


def _tokenize(network: Network, pairs: Sequence[Pair]) -> tuple[list[int], list[list[int]]]:
    """Each prompt's length, and the tokens of each prompt and ending, tokenized as one string."""
    if not pairs:
        raise InputError("there are no pairs")
    prompts = network.encode([pair.prompt for pair in pairs])
    whole = network.encode([pair.prompt + ending for pair in pairs for ending in (pair.true, pair.false)])
    for member, tokens in enumerate(whole):
        pair, prompt = pairs[member // 2], prompts[member // 2]
        named = f"pair {member // 2 + 1} ({pair.prompt!r} + {pair[1 + member % 2]!r})"
        if tokens[: len(prompt)] != prompt:
            raise InputError(f"{named}: a token spans the join. End the prompt at a word, and start with the space")
        if len(tokens) == len(prompt):
            raise InputError(f"{named}: the ending is empty")
    return [len(prompt) for prompt in prompts], whole
