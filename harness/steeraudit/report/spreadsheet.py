"""Tidy CSV that is safe to open in a spreadsheet."""

import csv
import re
from pathlib import Path
from typing import Any

import pandas as pd

_FORMULA = re.compile(r"[\t\r]|\s*[-=+@]")
_NUMBER = re.compile(r"[-+]\d+(\.\d*)?([eE][-+]?\d+)?")
_BREAKS = re.compile(r"[\r;\t]")  # the writer leaves these unquoted, and some readers split on them


def write_csv(frame: pd.DataFrame, path: Path) -> None:
    """UTF-8, without the index. Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    safe = frame.rename(columns=_as_text)
    texts = [str(name) for name in safe.columns]
    for i, dtype in enumerate(safe.dtypes):
        if dtype.kind == "O":
            cells = [_as_text(cell) for cell in safe.iloc[:, i]]
            safe.isetitem(i, pd.array(cells, dtype=object))
            texts += map(str, cells)
    quoted = any(map(_BREAKS.search, texts))
    safe.to_csv(path, index=False, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC if quoted else csv.QUOTE_MINIMAL)


def _as_text(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
