"""The two datasets that follow a rule, and so need no download."""

from itertools import permutations

import pandas as pd

_TENS = ("fifty", "sixty", "seventy", "eighty", "ninety")
_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NAMES = {
    10 * tens + units: f"{tens_name}-{units_name}"
    for tens, tens_name in enumerate(_TENS, start=5)
    for units, units_name in enumerate(_UNITS, start=1)
}

COMPARISONS = ("larger_than", "smaller_than")


def comparisons(name: str) -> pd.DataFrame:
    """Every ordered pair of the numbers 51 to 99 without the round ones, as in the published file."""
    word = name.removesuffix("_than")
    return pd.DataFrame(
        [
            (
                f"{_NAMES[a].capitalize()} is {word} than {_NAMES[b]}.",
                int(a > b if word == "larger" else a < b),
                a,
                b,
                a - b,
                abs(a - b),
            )
            for a, b in permutations(_NAMES, 2)
        ],
        columns=["statement", "label", "n1", "n2", "diff", "abs_diff"],
    )
