"""A drawing function and its data, as SVG. matplotlib is imported only when something is drawn."""

import base64
import io
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

WIDTH = 4.4
"""Inches. Every chart is one panel this wide, so that a page can lay charts out for any screen."""

_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",  # text stays text, in the reader's fonts
    "svg.hashsalt": "steeraudit",  # else element ids are random
    "text.parse_math": False,  # a dollar sign in a label is a dollar sign
    "font.size": 9.5,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#8a929b",
    "xtick.color": "#505861",
    "ytick.color": "#505861",
    "lines.linewidth": 1.6,
    "lines.markersize": 4,
    "legend.fontsize": 8.5,
    "legend.frameon": False,
    "legend.handlelength": 1.4,
    "legend.columnspacing": 1.2,
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")


@dataclass(frozen=True)
class Chart:
    """``draw(axes, **data)`` draws it. The page prints ``title`` and ``note``, so that they can wrap."""

    title: str
    draw: Callable[..., None]
    data: Mapping[str, Any]
    note: str = ""
    height: float = 3.1

    def svg(self) -> str:
        """The same text for the same data, whatever the user's matplotlibrc says. What is labelled gets a legend."""
        from matplotlib import style
        from matplotlib.figure import Figure

        text = io.StringIO()
        with style.context(["default", _STYLE]), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser draws the text
            figure = Figure(figsize=(WIDTH, self.height), layout="constrained")
            axes = figure.subplots()
            self.draw(axes, **self.data)
            handles, labels = axes.get_legend_handles_labels()
            if labels:
                figure.legend(handles, labels, loc="outside upper left", ncols=_columns(labels))
            figure.savefig(text, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
        return _NOT_IN_XML.sub("\ufffd", text.getvalue())


def _columns(labels: list[str]) -> int:
    """As many as fit across the chart, in characters, with six for each marker and its margins."""
    widths = [len(label) + 6 for label in labels]
    return len(labels) if sum(widths) <= 64 else max(1, 64 // max(widths))


def data_uri(svg: str) -> str:
    """For an ``img`` element, in which an SVG can neither run a script nor clash with another's ids."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
