"""Types and input checks shared by the statistics."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from steeraudit.errors import InputError, NonFiniteError

Floats = NDArray[np.float64]
Labels = NDArray[np.bool_]


def as_floats(values: ArrayLike) -> Floats:
    """Return float64 values. A NaN is refused, as sorting would turn it into a plausible AUROC."""
    array = np.asarray(values)
    if not np.isfinite(array).all():
        raise NonFiniteError("the statistics were given a NaN or an infinity")
    return array.astype(np.float64, copy=False)


def as_labels(labels: ArrayLike, n: int) -> Labels:
    """Return ``n`` boolean labels, with at least the two rows a class that a variance needs."""
    array = np.asarray(labels)
    if array.shape != (n,):
        raise InputError(f"expected {n} labels, one a row, but got shape {array.shape}")
    true = array == 1
    if not (true | (array == 0)).all():
        raise InputError("labels must be 0 or 1")
    if not 2 <= true.sum() <= n - 2:
        raise InputError(f"each class needs two rows or more, but {true.sum()} of {n} rows are true")
    return np.asarray(true, dtype=np.bool_)


def unit(vectors: Floats) -> Floats:
    """Normalise along the last axis. A zero vector stays zero, and so scores as chance."""
    norms = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.where(norms > 0, norms, 1.0))
