"""A diagnosis in words, which reads the same in a terminal and on a page."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import pandas as pd

from steeraudit.report.figures.canvas import Chart
from steeraudit.report.page import render_page
from steeraudit.report.printable import printable

ERROR_RATE = 0.05
"""The level of every verdict."""

Tone = Literal["good", "warn", "bad", "quiet"]

_COLUMNS = 100


@dataclass(frozen=True)
class Section:
    """One question and its short ``answer``. ``table`` holds text, ready to show."""

    question: str
    answer: str
    tone: Tone
    paragraphs: Sequence[str]
    table: pd.DataFrame | None = None
    quoted: Sequence[str] = ()  # the user's own texts, which follow the last paragraph


@dataclass(frozen=True)
class Diagnosis:
    title: str
    headline: str
    sections: Sequence[Section]

    def text(self) -> str:
        blocks = [_wrapped(self.headline, "")]
        for section in self.sections:
            lines = [printable(f"{section.question} {section.answer}")]
            if section.table is not None:
                lines += _aligned([list(section.table.columns), *section.table.to_numpy().tolist()])
            lines += [_wrapped(paragraph, "  ") for paragraph in section.paragraphs]
            blocks.append("\n".join(lines + [f"    {printable(text)}" for text in section.quoted]))
        return "\n\n".join(blocks)

    def page(self, charts: Sequence[Chart], tables: Mapping[str, pd.DataFrame], facts: Mapping[str, object]) -> bytes:
        """The HTML report. ``tables`` are by file name, and ``facts`` say how the run was made."""
        page = render_page("diagnosis.html", diagnosis=self, charts=charts, tables=tables, facts=facts)
        return page.encode(errors="backslashreplace")


def listed(values: Iterable[object]) -> str:
    """As in "1, 2 and 3"."""
    *most, last = map(str, values)
    return f"{', '.join(most)} and {last}" if most else last


def answer_of(shown: bool, hinted: bool) -> tuple[str, Tone]:
    """A test that fails shows no absence, so the answer is never no."""
    return ("Yes.", "good") if shown else ("Not shown.", "warn" if hinted else "bad")


def with_interval(auroc: float, interval: tuple[float, float]) -> str:
    return f"{auroc:.3f} ({interval[0]:.3f} to {interval[1]:.3f})"


def _wrapped(text: str, indent: str) -> str:
    return textwrap.fill(
        printable(text),
        _COLUMNS,
        initial_indent=indent,
        subsequent_indent=indent,
        break_on_hyphens=False,
        break_long_words=False,
    )


def _aligned(rows: list[list[str]]) -> list[str]:
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["    " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
