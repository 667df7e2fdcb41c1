"""Counts out of a total, as rates with exact intervals."""

from itertools import cycle
from textwrap import fill
from typing import TYPE_CHECKING

import pandas as pd

from steeraudit.report.figures.marks import DOT, INK, PALETTE, RING
from steeraudit.stats.counts import Count, exact_interval

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PUBLISHED = "published"


def rates(axes: "Axes", counts: pd.DataFrame, xlabel: str) -> None:
    """One row a ``label``, top down: ``count`` of ``total``, with its 95% Clopper-Pearson interval.

    An optional column ``series`` puts several sources on one row. The series "published" is drawn as rings.
    """
    places = {label: i for i, label in enumerate(counts["label"].unique())}
    series = counts.groupby("series", sort=False) if "series" in counts else [(None, counts)]
    colours = cycle(PALETTE)
    for i, (name, rows) in enumerate(series):
        y = rows["label"].map(places) + 0.6 * ((i + 0.5) / len(series) - 0.5)
        ends = [exact_interval(Count(int(k), int(n))) for k, n in zip(rows["count"], rows["total"], strict=True)]
        colour, look = (INK, RING) if name == PUBLISHED else (next(colours), DOT | {"markersize": 6})
        axes.hlines(y, [low for low, _ in ends], [high for _, high in ends], color=colour, linewidth=1.1)
        axes.plot(rows["count"] / rows["total"], y, color=colour, label=name, **look)
    axes.set_yticks(list(places.values()), [fill(str(label), 24, max_lines=2, placeholder="…") for label in places])
    axes.xaxis.set_major_formatter("{x:.0%}")
    axes.grid(axis="x", color="#eceef1")
    top = max(axes.dataLim.xmax, 0.25)  # low rates need the room, but not so much as to look high
    axes.locator_params(axis="x", nbins=5, steps=[1, 2, 5, 10])
    axes.set(xlabel=xlabel, xlim=(-0.04 * top, 1.04 * top), ylim=(len(places) - 0.5, -0.5), axisbelow=True)


def rates_height(counts: pd.DataFrame) -> float:
    """The height in inches at which ``rates`` has room for every row."""
    return 1.1 + 0.14 * (counts["label"].nunique() + len(counts))
