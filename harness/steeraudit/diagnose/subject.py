"""The user's model, as reports and messages name it."""

import reprlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import pandas as pd

from steeraudit.errors import InputError
from steeraudit.lab.stored_model import StoredModel


def model_facts(model: StoredModel) -> dict[str, str]:
    """What was run, and how. ``weights`` is their SHA-256."""
    facts = {"model": model.name, "revision": model.checkpoint.revision, "weights": model.checkpoint.weights}
    return {name: value for name, value in facts.items() if value} | {"device": model.device, "dtype": model.dtype}


def tidy(table: pd.DataFrame, facts: Mapping[str, str], dataset: str) -> pd.DataFrame:
    """``table`` after the columns ``model`` and ``dataset``, as in recorded evidence."""
    return table.assign(model=facts["model"], dataset=dataset)[["model", "dataset", *table]]


@contextmanager
def naming(source: str, noun: str, texts: Sequence[str]) -> Iterator[None]:
    """Say which of the user's ``texts`` is past the model's context."""
    try:
        yield
    except InputError as error:
        if (index := getattr(error, "index", None)) is None:
            raise
        raise InputError(f"{source}: {noun} {index + 1:,}, {reprlib.repr(texts[index])}: {error}") from None
