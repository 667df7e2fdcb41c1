"""What charts share: one colour a direction, lines for what was observed, and rings for what was published."""

from typing import TYPE_CHECKING, Any

import pandas as pd

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Okabe and Ito's palette, which readers with any colour vision can tell apart.
PALETTE = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
DIRECTIONS = dict(zip(("plain", "whitened", "perp", "v1"), PALETTE, strict=False)) | {"vector": PALETTE[0]}
NULL = "#d9dde2"
INK = "#30363d"
DOT: dict[str, Any] = {"linestyle": "", "marker": "o", "markersize": 3.5, "markeredgewidth": 0}
RING: dict[str, Any] = {"linestyle": "", "marker": "o", "markersize": 6, "fillstyle": "none", "markeredgewidth": 0.9}


def curve(
    axes: "Axes",
    observed: pd.DataFrame | None,
    published: pd.DataFrame | None,
    x: str,
    y: str,
    colour: str,
    label: str | None = None,
) -> None:
    """Column ``y`` against ``x``. Either table may be absent, or lack the column."""
    for table, look in ((observed, {"marker": "."}), (published, RING)):
        if table is not None and y in table and len(rows := table.dropna(subset=y).sort_values(x)):
            axes.plot(rows[x], rows[y], color=colour, label=label, **look)
            if observed is None:
                axes.plot(rows[x], rows[y], color=colour, linewidth=0.6, alpha=0.6)
            label = None


def key_published(axes: "Axes", published: pd.DataFrame | None) -> None:
    """Say in the legend what the rings are."""
    if published is not None:
        axes.plot([], [], color=INK, label="published", **RING)


def label_layers(axes: "Axes") -> None:
    """Layers along the bottom, with no tick between two."""
    axes.set_xlabel("layer")
    axes.locator_params(axis="x", integer=True)


def log_scale(axes: "Axes", which: str) -> None:
    """Make the axis "x" or "y" logarithmic, with plain numbers: matplotlib's own labels are mathtext."""
    from matplotlib.ticker import LogLocator

    axes.set(**{f"{which}scale": "log"})
    axis = axes.xaxis if which == "x" else axes.yaxis
    low, high = axis.get_view_interval()
    axis.set_major_locator(LogLocator(subs=(1,) if high > 200 * low else (1, 2, 5)))
    axis.set_major_formatter("{x:g}")
    axis.set_minor_formatter("")
