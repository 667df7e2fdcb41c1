"""From every layer's measurements to a verdict on each probe."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from steeraudit.diagnose.diagnosis import ERROR_RATE
from steeraudit.diagnose.layers import PROBES, Layer
from steeraudit.stats.arrays import Floats, Labels
from steeraudit.stats.intervals import auroc_interval
from steeraudit.stats.null import selection_null
from steeraudit.stats.permutation import Groups, best_of_p
from steeraudit.stats.selection import select_layer

PERMUTATIONS = 1999


@dataclass(frozen=True)
class Finding:
    """One probe at the layer that the post's rule selects for it.

    ``margin`` is its held-out AUROC less that layer's null p95. ``bar`` is the margin that random directions reach 5%
    of the time when they too get every layer and two tries. ``p`` is against permuted labels, with the same choices.
    """

    probe: str
    layer: int
    direction: Floats
    auroc: float
    interval: tuple[float, float]
    training_auroc: float
    margin: float
    bar: float
    p: float

    @property
    def beats_random_directions(self) -> bool:
        return self.margin > self.bar

    @property
    def beats_shuffled_labels(self) -> bool:
        return self.p <= ERROR_RATE

    @property
    def real(self) -> bool:
        return self.beats_random_directions and self.beats_shuffled_labels


def judge(layers: Mapping[int, Layer], labels: Labels, groups: Groups, seed: int) -> dict[str, Finding]:
    """``labels`` and ``groups`` are the held-out rows'."""
    above = {number: layer for number, layer in layers.items() if number > 0}
    fitted = np.array([[layer.sweep[f"{probe}_auroc"] for probe in PROBES] for layer in above.values()])
    margins = fitted - [[layer.sweep["null_auroc_p95"]] for layer in above.values()]
    random = np.array([layer.null_auroc for layer in above.values()])
    # Rolling pairs each draw with another, which stands for the choice of probe.
    _, bar = selection_null(np.tile(fitted, (2, 1)), np.concatenate([random, np.roll(random, 1, axis=1)]))
    scores = np.concatenate([layer.held_out_scores for layer in above.values()])
    p = best_of_p(scores, labels, groups, permutations=PERMUTATIONS, seed=seed).reshape(fitted.shape)
    findings = {}
    for i, probe in enumerate(PROBES):
        number = select_layer(dict(zip(above, margins[:, i], strict=True)))
        layer, cell = above[number], (list(above).index(number), i)
        findings[probe] = Finding(
            probe=probe,
            layer=number,
            direction=layer.directions[i],
            auroc=float(fitted[cell]),
            interval=auroc_interval(fitted[cell], labels, groups),
            training_auroc=float(layer.training_auroc[i]),
            margin=float(margins[cell]),
            bar=bar,
            p=float(p[cell]),
        )
    return findings
