"""Arrays and groups as callers of the API hold them: in NumPy, pandas or torch, or in lists of those."""

from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from steeraudit.errors import InputError


def as_array(name: str, values: Any) -> NDArray[Any]:
    """A tensor may be on any device, have a gradient, and be of a float type that NumPy lacks."""
    if hasattr(values, "detach"):
        tensor = values.detach().cpu()
        values = tensor.float() if tensor.is_floating_point() and tensor.element_size() < 4 else tensor
    elif isinstance(values, list | tuple) and any(hasattr(part, "detach") for part in values):
        values = [as_array(name, part) for part in values]
    try:
        return np.asarray(values)
    except ValueError:
        raise InputError(f"{name} must be one array, but its parts have different shapes") from None


def as_groups(name: str, groups: Iterable[Any]) -> tuple[Hashable, ...]:
    """Plain values, which are equal when they look equal. A tensor's elements are not."""
    values = tuple(group.tolist() if hasattr(group, "tolist") else group for group in groups)
    for row, value in enumerate(values):
        if not isinstance(value, Hashable):
            raise InputError(f"{name}: groups need one number or text a row, not a {type(value).__name__}")
        if pd.isna(value):
            raise InputError(f"{name}: the group of row {row} is missing, counting from 0")
    return values
