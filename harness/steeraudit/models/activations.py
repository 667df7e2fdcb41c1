"""The residual stream at each statement's last token. ``passes`` says how layers are numbered."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from steeraudit.errors import InputError, NonFiniteError
from steeraudit.models.network import Network
from steeraudit.models.passes import Route, read_layers, require_layers
from steeraudit.progress import Advance, Progress


def extract(
    network: Network,
    texts: Sequence[str],
    layers: Sequence[int] | None = None,
    *,
    progress: Progress | None = None,
    label: str = "activations",
    tokens_a_pass: int | None = None,
) -> NDArray[np.float32]:
    """Activations (layers, statements, width), of every layer unless ``layers`` names some."""
    layers = range(len(network.blocks) + 1) if layers is None else layers
    require_layers(network, layers)
    sequences = network.encode(texts)
    if not sequences:
        raise InputError("there are no statements")
    progress = progress or Progress()
    route = Route.choose(network, sequences, progress, tokens_a_pass)
    activations = np.empty((len(layers), len(sequences), network.model.config.hidden_size), dtype=np.float32)

    def fill(advance: Advance) -> None:
        done = 0
        for batch in route.batches(sequences):
            values = read_layers(network, batch, layers, last_tokens=True).float()
            if not all(finite := values.isfinite().flatten(1).all(dim=1).tolist()):
                layer = min(layer for layer, fine in zip(layers, finite, strict=True) if not fine)
                raise NonFiniteError(f"activations are not finite at layer {layer}, in {network.model.dtype}")
            activations[:, batch.members] = values.cpu().numpy()
            done += len(batch.members)
            advance(done / len(sequences))

    with progress.task(label) as advance:
        route.run(lambda: fill(advance))
    return activations
