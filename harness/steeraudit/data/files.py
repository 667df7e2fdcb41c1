"""A user's own statements and completion pairs. ``docs/input-files.md`` gives the rules."""

import re
import reprlib
from pathlib import Path

import numpy as np

from steeraudit.data.endings import joined_pair
from steeraudit.data.pairs import Pair
from steeraudit.data.records import read_records
from steeraudit.data.statements import Statements
from steeraudit.errors import InputError

_LABEL = re.compile(r"(?P<true>1(?:[.,]0+)?|true|yes)|0(?:[.,]0+)?|false|no", re.IGNORECASE)


def read_statements(
    path: Path | str, *, statement: str = "statement", label: str = "label", group: str | None = None
) -> Statements:
    """Every row, in order, with its text as written. The column ``group`` gives the ``entities``."""
    columns = [statement, label] if group is None else [statement, label, group]
    texts, labels, groups = zip(*read_records(Path(path), columns, _statement), strict=True)
    return Statements(texts, np.array(labels), () if group is None else groups)


def read_pairs(
    path: Path | str, *, prompt: str = "prompt", true: str = "true", false: str = "false"
) -> tuple[Pair, ...]:
    """Every row, in order, with the space between prompt and ending put where a tokenizer expects it."""
    return tuple(read_records(Path(path), [prompt, true, false], _pair))


def _statement(text: str, label: str, group: str = "") -> tuple[str, bool, str]:
    if not (found := _LABEL.fullmatch(label.strip())):
        raise InputError(f"the label {reprlib.repr(label)} is unknown. Write 1 or 0, true or false, or yes or no")
    return text, bool(found["true"]), group.strip()


def _pair(prompt: str, true: str, false: str) -> Pair:
    pair = joined_pair(prompt, true, false)
    if pair.true == pair.false:
        raise InputError(f"both endings are {reprlib.repr(true)}. Change one, or remove the row")
    return pair
