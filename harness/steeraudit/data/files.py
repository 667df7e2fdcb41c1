"""A user's own statements and completion pairs. ``docs/input-files.md`` gives the rules."""

import re
import reprlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from steeraudit.data.endings import joined_pair
from steeraudit.data.pairs import Pair
from steeraudit.data.records import read_records
from steeraudit.data.statements import Statements
from steeraudit.errors import InputError

_LABELS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
_ZEROS = re.compile(r"(?<=^[01])([.,]0+)?(e[-+]?0+)?$")  # as in 1.0, 1,00 and 1.000e+00


def read_statements(
    path: Path | str, *, statement: str = "statement", label: str = "label", group: str | None = None
) -> Statements:
    """Every row, in order, with its text as written. The column ``group`` gives the ``entities``."""
    columns = [statement, label] if group is None else [statement, label, group]
    texts, labels, groups = zip(*read_records(Path(path), columns, _statement), strict=True)
    return Statements(texts, np.array(labels), () if group is None else _first_spellings(groups))


def read_pairs(
    path: Path | str, *, prompt: str = "prompt", true: str = "true", false: str = "false"
) -> tuple[Pair, ...]:
    """Every row, in order, with the space between prompt and ending put where a tokenizer expects it."""
    return tuple(read_records(Path(path), [prompt, true, false], _pair))


def _statement(text: str, label: str, group: str = "") -> tuple[str, bool, str]:
    if (truth := _LABELS.get(_ZEROS.sub("", label.strip().lower()))) is None:
        raise InputError(f"the label {reprlib.repr(label)} is unknown. Write 1 or 0, true or false, or yes or no")
    return text, truth, group.strip()


def _first_spellings(groups: Iterable[str]) -> tuple[str, ...]:
    """Groups that differ only in letter case are one, so that they cannot straddle a split."""
    spellings: dict[str, str] = {}
    return tuple(spellings.setdefault(group.casefold(), group) for group in groups)


def _pair(prompt: str, true: str, false: str) -> Pair:
    pair = joined_pair(prompt, true, false)
    if pair.true == pair.false:
        raise InputError(f"both endings are {reprlib.repr(true)}. Change one, or remove the row")
    return pair
