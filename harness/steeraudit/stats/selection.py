"""The choice of one layer from a sweep."""

from collections.abc import Mapping

from steeraudit.errors import InputError


def select_layer(margins: Mapping[int, float]) -> int:
    """The layer whose held-out AUROC most exceeds its own null, given that margin by layer.

    Layer 0, the embedding, is never chosen. A tie goes to the deeper layer.
    """
    layers = [layer for layer in margins if layer > 0]
    if not layers:
        raise InputError("layer selection needs a layer above the embedding")
    return max(layers, key=lambda layer: (margins[layer], layer))
