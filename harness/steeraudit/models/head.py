"""The output head: next-token logits, and the space of logit vectors that it can produce."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from steeraudit.errors import NonFiniteError
from steeraudit.models.decoding import Decoder
from steeraudit.models.network import Network
from steeraudit.models.passes import Route, logits_at
from steeraudit.models.torch_state import own_settings
from steeraudit.progress import Progress

_ROWS_AT_ONCE = 8192


def next_logits(network: Network, texts: Sequence[str], progress: Progress) -> NDArray[np.float64]:
    """(texts, vocabulary): the logits after each text's last token."""
    sequences = network.encode(texts)
    route = Route.choose(network, sequences, progress)
    found: dict[int, torch.Tensor] = {}
    with route.running():
        for batch in route.batches(sequences):
            ends = batch.rows * batch.tokens.shape[1] + batch.columns
            found |= dict(zip(batch.members.tolist(), logits_at(network, batch, ends)[0].cpu(), strict=True))
    return _finite(network, [found[member] for member in range(len(texts))])


def stepwise_logits(network: Network, text: str, progress: Progress) -> NDArray[np.float64]:
    """(tokens, vocabulary): the logits after each token, fed one at a time as generation does."""
    (tokens,) = network.encode([text])
    route = Route.choose(network, [tokens], progress)
    with route.running():
        decoder = Decoder(route, tokens[:1], 1, len(tokens))
        found = [decoder.logits[0].cpu()]
        for token in tokens[1:]:
            decoder.advance(torch.tensor([0]), torch.tensor([token]))
            found.append(decoder.logits[0].cpu())
    return _finite(network, found)


class RowSpace:
    """The post's row(W): the vectors Wh. P = W (W'W)^-1 W' is applied in float64, and is never formed."""

    @own_settings()
    def __init__(self, network: Network) -> None:
        self._parts = network.model.get_output_embeddings().weight.detach().cpu().split(_ROWS_AT_ONCE)
        gram = sum(part.T @ part for part in map(torch.Tensor.double, self._parts))
        self._inverse = torch.linalg.pinv(gram, hermitian=True)

    @own_settings()
    def project(self, vectors: NDArray[np.float64]) -> NDArray[np.float64]:
        """Pv for each row v."""
        pieces = torch.split(torch.as_tensor(vectors), _ROWS_AT_ONCE, dim=1)
        hidden = sum(piece @ part.double() for piece, part in zip(pieces, self._parts, strict=True)) @ self._inverse
        return torch.cat([hidden @ part.double().T for part in self._parts], dim=1).numpy()


def _finite(network: Network, rows: list[torch.Tensor]) -> NDArray[np.float64]:
    logits = torch.stack(rows).double().numpy()
    if not np.isfinite(logits).all():
        raise NonFiniteError(f"logits are not finite in {network.model.dtype}")
    return logits
