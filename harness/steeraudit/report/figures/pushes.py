"""Charts of steering. Tables have the columns of their experiment."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from steeraudit.report.figures.marks import DIRECTIONS, DOT, INK, NULL, RING, key_published

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_BOX = 0.8


def steering(
    axes: "Axes",
    observed: pd.DataFrame | None,
    null: pd.DataFrame | None,
    published: pd.DataFrame | None = None,
    by: str = "h",
) -> None:
    """Each seed's A, beside the 5th to 95th percentile of random directions.

    Give one layer's rows ``by="h"``, or one h's rows ``by="layer"``.
    """
    tables = [(table, look) for table, look in ((observed, DOT), (published, RING)) if table is not None]
    both = pd.concat([table for table, _ in tables])
    places = {value: i for i, value in enumerate(sorted(set(both[by])))}
    offsets = _side_by_side(both)
    for direction, offset in offsets.items():
        label: str | None = direction
        for table, look in tables:
            rows = table[table["direction"] == direction]
            axes.plot(rows[by].map(places) + offset, rows["antisym"], color=DIRECTIONS[direction], label=label, **look)
            label = None
    if null is not None and len(draws := null[null[by].isin(places)]):
        low, high = (draws.groupby(by)["antisym"].quantile(share) for share in (0.05, 0.95))
        axes.bar(low.index.map(places), high - low, _BOX, low, color=NULL, label="null, 5 to 95%")
    key_published(axes, published)
    _finish(axes, places, "push h, in class gaps" if by == "h" else by, "A (above 0: toward true)")


def gradient_overlaps(axes: "Axes", observed: pd.DataFrame | None, published: pd.DataFrame | None = None) -> None:
    """Each direction's cosine with the mean gradient of the score, and its bootstrap interval."""
    tables = [(table, look) for table, look in ((observed, DOT), (published, RING)) if table is not None]
    both = pd.concat([table for table, _ in tables])
    places = {layer: i for i, layer in enumerate(sorted(set(both["layer"])))}
    for direction, offset in _side_by_side(both).items():
        label: str | None = direction
        for table, look in tables:
            rows = table[table["direction"] == direction].reindex(columns=["layer", "cosine", "ci_low", "ci_high"])
            x = rows["layer"].map(places) + offset
            axes.vlines(x, rows["ci_low"], rows["ci_high"], color=DIRECTIONS[direction], linewidth=1)
            axes.plot(x, rows["cosine"], color=DIRECTIONS[direction], label=label, **look)
            label = None
    key_published(axes, published)
    _finish(axes, places, "layer", "cosine with the gradient")


def _side_by_side(table: pd.DataFrame) -> dict[str, float]:
    """An offset for each direction in the table, within one box."""
    present = [direction for direction in DIRECTIONS if direction in set(table["direction"])]
    return dict(zip(present, np.linspace(-_BOX / 2, _BOX / 2, len(present) + 2)[1:-1], strict=True))


def _finish(axes: "Axes", places: dict[float, int], xlabel: str, ylabel: str) -> None:
    axes.use_sticky_edges = False
    axes.axhline(0, color=INK, linewidth=0.6)
    axes.set_xticks(list(places.values()), [f"{value:g}" for value in places])
    axes.set(xlabel=xlabel, ylabel=ylabel, xlim=(-0.6, len(places) - 0.4))
