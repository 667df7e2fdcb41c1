"""The slow, obvious twin of each formula in ``steeraudit.stats``: d x d matrices, loops and scikit-learn."""

import numpy as np
from sklearn.covariance import LedoitWolf
from sklearn.metrics import roc_auc_score

from steeraudit.stats.arrays import Floats, Labels


def gap(x: Floats, labels: Labels) -> Floats:
    return np.asarray(x[labels].mean(axis=0) - x[~labels].mean(axis=0))


def centred(x: Floats, labels: Labels) -> Floats:
    return np.asarray(x - np.where(labels[:, None], x[labels].mean(axis=0), x[~labels].mean(axis=0)))


def shrinkage(x: Floats, labels: Labels) -> float:
    """Lemmas 3.2 to 3.5 of Ledoit and Wolf (2004), one outer product at a time."""
    rows = centred(x, labels)
    n, d = rows.shape
    covariance = rows.T @ rows / n
    distance = np.sum((covariance - np.trace(covariance) / d * np.eye(d)) ** 2)
    error = sum(np.sum((np.outer(row, row) - covariance) ** 2) for row in rows) / n**2
    return float(min(error, distance) / distance)


def fisher(x: Floats, labels: Labels) -> Floats:
    direction = LedoitWolf(assume_centered=True).fit(centred(x, labels)).precision_ @ gap(x, labels)
    return np.asarray(direction / np.linalg.norm(direction))


def projected(x: Floats, labels: Labels) -> Floats:
    axis = np.linalg.svd(centred(x, labels))[2][0]
    direction = (np.eye(len(axis)) - np.outer(axis, axis)) @ gap(x, labels)
    return np.asarray(direction / np.linalg.norm(direction))


def dprime(scores: Floats, labels: Labels) -> float:
    true, false = scores[labels], scores[~labels]
    return float(abs(true.mean() - false.mean()) / np.sqrt((true.var(ddof=1) + false.var(ddof=1)) / 2))


def null(x: Floats, labels: Labels, draws: int, seed: int) -> tuple[list[float], list[float]]:
    """Folded AUROC and d', one random direction at a time."""
    rng = np.random.default_rng(seed)
    aurocs, dprimes = [], []
    for _ in range(draws):
        direction = rng.standard_normal(x.shape[1])
        scores = x @ (direction / np.linalg.norm(direction))
        unfolded = roc_auc_score(labels, scores)
        aurocs.append(max(unfolded, 1 - unfolded))
        dprimes.append(dprime(scores, labels))
    return aurocs, dprimes


def score_layer(x: Floats, labels: Labels, train: np.ndarray, test: np.ndarray, layer: int) -> dict[str, float]:
    """One row of a layer sweep, as the post computes it."""
    row = {}
    for name, estimate in (("plain", gap), ("whitened", fisher)):
        direction = estimate(x[train], labels[train])
        if roc_auc_score(labels[train], x[train] @ direction) < 0.5:
            direction = -direction
        row[f"{name}_auroc"] = roc_auc_score(labels[test], x[test] @ direction)
        row[f"{name}_dprime"] = dprime(x[test] @ direction, labels[test])
    for name, draws in zip(("auroc", "dprime"), null(x[test], labels[test], 200, layer), strict=True):
        row[f"null_{name}_p50"], row[f"null_{name}_p95"] = np.percentile(draws, [50, 95])
    return row
