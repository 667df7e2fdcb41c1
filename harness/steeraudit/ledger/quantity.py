"""A number with the named parts of its uncertainty, which follow it through any formula."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cache
from operator import add, mul, neg, sub, truediv

from steeraudit.errors import InputError

NEAR_TIES = "near-ties"
"""A part of a count's tolerance. A miss within it is no disagreement, but no agreement either."""

UNKNOWN_NOISE = "unknown noise"
"""A part of size zero, for a table without a precision twin. A miss is then no disagreement."""

SAMPLING_ERROR = "sampling error"

STANDARD_ERRORS = 4
"""The size of a sampling error. A right claim then fails about once in 10,000."""

_HEDGE = 0.15
_NUMBER = re.compile(r"[+-]?(\d{1,3}(,\d{3})+|\d+)(\.\d+)?([eE][+-]?\d+)?%?")


@dataclass(frozen=True)
class Quantity:
    """``value``, give or take the sum of ``parts``. ``no_effect`` is what a model with no signal gives."""

    value: float
    parts: Mapping[str, float] = field(default_factory=dict)
    no_effect: float | None = None

    def __post_init__(self) -> None:  # NumPy scalars cannot be sent between xdist's processes
        object.__setattr__(self, "value", float(self.value))
        object.__setattr__(self, "parts", {name: float(size) for name, size in self.parts.items()})

    @property
    def tolerance(self) -> float:
        return sum(self.parts.values(), 0.0)

    def __add__(self, other: "Quantity | float") -> "Quantity":
        return carry(add, self, other)

    def __sub__(self, other: "Quantity | float") -> "Quantity":
        return carry(sub, self, other)

    def __mul__(self, other: "Quantity | float") -> "Quantity":
        return carry(mul, self, other)

    def __truediv__(self, other: "Quantity | float") -> "Quantity":
        return carry(truediv, self, other)

    def __radd__(self, other: float) -> "Quantity":
        return carry(add, other, self)

    def __rsub__(self, other: float) -> "Quantity":
        return carry(sub, other, self)

    def __rmul__(self, other: float) -> "Quantity":
        return carry(mul, other, self)

    def __rtruediv__(self, other: float) -> "Quantity":
        return carry(truediv, other, self)

    def __neg__(self) -> "Quantity":
        return carry(neg, self)

    def __abs__(self) -> "Quantity":
        return carry(abs, self)


def as_quantity(number: Quantity | float) -> Quantity:
    """A plain number is exact."""
    return number if isinstance(number, Quantity) else Quantity(float(number))


def carry(formula: Callable[..., float], *inputs: Quantity | float) -> Quantity:
    """Apply ``formula``, and carry each part: move each input by it in turn, and add up the effects.

    This is exact interval arithmetic for sums and for monotone functions of one input, and holds to
    first order otherwise.
    """
    quantities = [as_quantity(number) for number in inputs]
    values = [quantity.value for quantity in quantities]
    value = float(formula(*values))
    parts: dict[str, float] = {}
    for i, quantity in enumerate(quantities):
        for name, size in quantity.parts.items():
            moved = (formula(*values[:i], values[i] + step, *values[i + 1 :]) for step in (-size, size))
            parts[name] = parts.get(name, 0.0) + max(abs(float(result) - value) for result in moved)
    return Quantity(value, parts)


def widest(quantities: Iterable[Quantity]) -> dict[str, float]:
    """Each part at the largest size that any of the quantities has."""
    parts: dict[str, float] = {}
    for quantity in quantities:
        parts |= {name: max(size, parts.get(name, 0.0)) for name, size in quantity.parts.items()}
    return parts


def largest(numbers: Iterable[Quantity | float]) -> Quantity:
    """The greatest, with the widest parts among those that their tolerances could make the greatest."""
    return _extreme(max, numbers)


def smallest(numbers: Iterable[Quantity | float]) -> Quantity:
    """The least, likewise."""
    return _extreme(min, numbers)


def _extreme(pick: Callable[..., Quantity], numbers: Iterable[Quantity | float]) -> Quantity:
    quantities = [as_quantity(number) for number in numbers]
    best = pick(quantities, key=lambda quantity: quantity.value)
    parts = widest(q for q in quantities if abs(best.value - q.value) <= best.tolerance + q.tolerance)
    # A NaN loses every comparison, and must not vanish by that.
    value = math.nan if any(math.isnan(quantity.value) for quantity in quantities) else best.value
    return Quantity(value, parts, best.no_effect)


def count_positive(margins: Iterable[Quantity]) -> Quantity:
    """How many margins are positive, give or take those that their tolerances could flip."""
    listed = list(margins)
    doubtful = sum(abs(margin.value) <= margin.tolerance for margin in listed)
    return Quantity(sum(margin.value > 0 for margin in listed), {NEAR_TIES: doubtful})


def about(observed: Quantity | float, expected: Quantity | float) -> Quantity:
    """The difference of two things that are said to be about equal, with the 15% of a hedged number."""
    expected = as_quantity(expected)
    difference = observed - expected + Quantity(0, {"hedge": _HEDGE * abs(expected.value)})
    return replace(difference, no_effect=-expected.value or None)  # what it would be had nothing been observed


@cache  # a recorded table of samples repeats a few numbers many times
def printed(text: str, *, hedged: bool = False, part: str = "rounding") -> Quantity:
    """A number as printed ("0.060", "1,200", "5%"): good to half a unit in its last digit.

    A ``hedged`` one ("about 0.3") is good to 15%, unless its rounding is coarser still.
    """
    if not _NUMBER.fullmatch(text):
        raise InputError(f"{text!r} is not a number")
    number = Decimal(text.replace(",", "").removesuffix("%")).scaleb(-2 if text.endswith("%") else 0)
    rounding = 0.5 * 10.0 ** int(number.as_tuple().exponent)
    return Quantity(float(number), {part: max(rounding, _HEDGE * hedged * abs(float(number)))})
