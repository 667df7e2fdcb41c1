"""Logit offsets, from the next-token logits after target and neutral sentences."""

import numpy as np
import scipy
from numpy.typing import NDArray

from steeraudit.errors import InputError
from steeraudit.stats.arrays import Floats, unit

NORMALIZATIONS = ("raw", "centered", "z", "perz")


def contrast(targets: Floats, neutrals: Floats, normalization: str = "perz") -> Floats:
    """Target minus neutral logits, each (sentences, vocabulary). "perz" standardizes each sentence first."""
    differences = targets - neutrals.mean(axis=0)
    raw = differences.mean(axis=0)
    if normalization == "perz":
        return standardized(standardized(differences).mean(axis=0))
    return np.asarray({"raw": raw, "centered": raw - raw.mean(), "z": standardized(raw)}[normalization])


def standardized(x: Floats) -> Floats:
    """Across the vocabulary, with the author's sample deviation and guard."""
    return np.asarray((x - x.mean(axis=-1, keepdims=True)) / (x.std(axis=-1, ddof=1, keepdims=True) + 1e-6))


def ranking(x: Floats) -> NDArray[np.intp]:
    """Coordinates from the highest signed value down."""
    return np.argsort(-x, kind="stable")


def sparse(size: int, coordinates: NDArray[np.intp], values: Floats | float) -> Floats:
    """Zero but at ``coordinates``."""
    vector = np.zeros(size)
    vector[coordinates] = values
    return vector


def blend(u: Floats, projected: Floats, weight: float) -> Floats:
    """(1 - weight)(u - Pu) + weight Pu, arranged so that a half is exactly a multiple of ``u``."""
    return (1 - weight) * u + (2 * weight - 1) * projected


def row_share(v: Floats, projected: Floats) -> float:
    """R_row: the share of the squared length of ``v`` that its projection has."""
    return float(projected @ projected / (v @ v))


def cosine(a: Floats, b: Floats) -> float:
    """Zero if either is."""
    return float(unit(a) @ unit(b))


def permutation(n: int, seed: int, count: int | None = None) -> NDArray[np.intp]:
    """The start of ``torch.randperm(n)`` from a fresh CPU generator, which is how the author drew the controls."""
    order, count = np.arange(n), min(n, count or n)
    for i, bits in enumerate(np.random.RandomState(seed).randint(2**32, size=count, dtype=np.uint32).tolist()):
        j = i + bits % (n - i)
        order[i], order[j] = order[j], order[i]
    return order[:count]


def divergence(logits: Floats, offset: Floats) -> Floats:
    """KL(steered || unsteered) in nats, for each row of ``logits``."""
    before, after = (scipy.special.log_softmax(x, axis=-1) for x in (logits, logits + offset))
    return np.asarray((np.exp(after) * (after - before)).sum(axis=-1))


def matched_on_divergence(offset: Floats, reference: Floats, logits: Floats) -> Floats:
    """The multiple of ``offset`` whose mean divergence over ``logits`` is that of ``reference``.

    A divergence is bounded: it stops growing once one token has all the mass. If it never gets there, the
    result is the longest multiple tried.
    """
    wanted, longest = divergence(logits, reference).mean(), 64.0

    def excess(scale: float) -> float:
        return float(divergence(logits, scale * offset).mean() - wanted)

    if not wanted > 0:
        raise InputError("the offset changes no probability, so there is no divergence to match")
    return offset * (scipy.optimize.brentq(excess, 0, longest, xtol=1e-4) if excess(longest) > 0 else longest)
