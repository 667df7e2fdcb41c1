"""The nearest published values, on each side, that lie beyond a claim's tolerance of what was observed.

This follows docs/tolerances.md, and calls none of the judges that it is to test.
"""

import math
from collections.abc import Iterable
from decimal import Decimal
from itertools import count

import numpy as np

from steeraudit.ledger.comparisons import STRICT_LEVEL
from steeraudit.ledger.quantity import Quantity, as_quantity, largest, printed, smallest
from steeraudit.stats.counts import Count, fisher_p, median_range

SIDES = (-1, 1)
_FLOAT_SLACK = 2e-9  # the judges forgive half of this


def beyond(observed, side, like, hedged=False):
    """A number printed as finely as ``like``. A hedged one is found to 1%."""
    exponent = round(math.log10(2 * printed(like).tolerance))
    edge = observed.value + side * (observed.tolerance + _FLOAT_SLACK)
    start = round(edge / 10.0**exponent)
    steps = count(start, side * max(1, hedged * abs(start) // 100))
    texts = (str(Decimal(digits).scaleb(exponent)) for digits in steps)
    return next(text for text in texts if side * (float(text) - edge) > printed(text, hedged=hedged).tolerance)


def _value(claim, observed):
    return [beyond(as_quantity(observed), side, claim.published, claim.hedged) for side in SIDES]


def _range(claim, observed):
    """Each end moves each way, while the other stays and they keep their order."""
    low, high = sorted(claim.published.split(" to "), key=lambda text: printed(text).value)
    ranges = [(beyond(smallest(observed), side, low, claim.hedged), high) for side in SIDES]
    ranges += [(low, beyond(largest(observed), side, high, claim.hedged)) for side in SIDES]
    return [f"{a} to {b}" for a, b in ranges if printed(a).value <= printed(b).value]


def _bound(claim, observed):
    """Only a tighter bound can be wrong."""
    values = observed if isinstance(observed, Iterable) else [observed]
    extreme, side = (largest(values), -1) if claim.kind == "at_most" else (smallest(values), 1)
    return [beyond(extreme, side, claim.published, claim.hedged)]


def _layer(claim, observed):
    """The best of the layers that are behind by more than noise."""
    blocks = {layer: as_quantity(number) for layer, number in observed.items() if layer}
    best, *rest = sorted(blocks, key=lambda layer: -blocks[layer].value)
    leads = {layer: blocks[best] - blocks[layer] for layer in rest}
    return [str(layer) for layer, lead in leads.items() if lead.value > lead.tolerance + _FLOAT_SLACK][:1]


def _count(claim, observed):
    (successes, trials), ours = claim.count(), Count.of(observed.values)
    sides = range(successes, -1, -1), range(successes, trials + 1)
    nearest = (next((k for k in side if fisher_p(Count(k, trials), ours) < STRICT_LEVEL), None) for side in sides)
    return [f"{k}/{trials}" for k in nearest if k is not None]


def _median(claim, observed):
    ends = zip(SIDES, median_range(observed.values, observed.post_seeds, STRICT_LEVEL), strict=True)
    return [beyond(Quantity(end), side, claim.published, claim.hedged) for side, end in ends if np.isfinite(end)]


MOVES = {
    "value": _value,
    "range": _range,
    "at_most": _bound,
    "at_least": _bound,
    "layer": _layer,
    "count": _count,
    "median": _median,
}
"""By the numeric kinds of claim: ``(claim, observed) -> texts``."""


def is_numeric(claim):
    """A stress check has a threshold of ours, and no published value."""
    return claim.kind in MOVES and not claim.beside
