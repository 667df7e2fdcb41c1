"""The residual stream at each statement's last token. ``passes`` says how layers are numbered."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from steeraudit.errors import InputError, NonFiniteError
from steeraudit.models.network import Network
from steeraudit.models.passes import Route, read_layers, require_layers
from steeraudit.progress import Progress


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
    done = 0
    with progress.task(label) as advance, route.running():
        for batch in route.batches(sequences):
            values = read_layers(network, batch, layers, last_tokens=True).float().cpu().numpy()
            if not np.isfinite(values).all():
                layer = min(np.array(layers)[~np.isfinite(values).all(axis=(1, 2))])
                raise NonFiniteError(f"activations are not finite at layer {layer}, in {network.model.dtype}")
            activations[:, batch.members] = values
            done += len(batch.members)
            advance(done / len(sequences))
    return activations
