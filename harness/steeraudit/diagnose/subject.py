"""The user's model, as reports and messages name it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import pandas as pd

from steeraudit.errors import InputError, TooLong
from steeraudit.lab.stored_model import StoredModel


def model_facts(model: StoredModel) -> dict[str, str]:
    """What was run, and how. ``weights`` is their SHA-256."""
    facts = {"model": model.name, "revision": model.checkpoint.revision, "weights": model.checkpoint.weights}
    return {name: value for name, value in facts.items() if value} | {"device": model.device, "dtype": model.dtype}


def tidy(table: pd.DataFrame, facts: Mapping[str, str], dataset: str) -> pd.DataFrame:
    """``table`` after the columns ``model`` and ``dataset``, as in recorded evidence."""
    return table.assign(model=facts["model"], dataset=dataset)[["model", "dataset", *table]]


@contextmanager
def naming(source: str, noun: str) -> Iterator[None]:
    """Say which of the user's texts is past the model's context."""
    try:
        yield
    except TooLong as error:
        raise InputError(f"{source}: {noun} {error.index + 1:,}: {error.problem}") from None
