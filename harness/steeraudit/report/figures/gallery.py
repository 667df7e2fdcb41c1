"""An audit's figures by topic. Each is drawn once for its data and its drawing code, and kept in the store."""

from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from steeraudit import stats
from steeraudit.lab.keys import code_digest
from steeraudit.report.figures import logit_charts, truth_charts
from steeraudit.report.figures.canvas import Chart
from steeraudit.report.figures.sources import Sources
from steeraudit.store import Store, digest


class Group(NamedTuple):
    """Charts with their SVG, and how to read them."""

    title: str
    guide: str
    figures: list[tuple[Chart, str]]


_TOPICS: list[tuple[str, str, Callable[[Sources], Iterable[Chart]]]] = [
    (
        "Layer sweeps",
        "A probe has found something only where it leaves the grey band, which holds 95% of random directions.",
        truth_charts.layer_sweeps,
    ),
    (
        "The scale ladder",
        "Each model at the layer where its plain probe most exceeds the null.",
        truth_charts.scale_ladders,
    ),
    (
        "Transfer",
        "Held-out AUROC of the plain probe, in percent. Red is below chance: the probe reads that dataset backwards.",
        truth_charts.transfer_matrices,
    ),
    (
        "The shuffled-label law",
        "How far above 0.5 a probe scores on its own N training rows when the labels mean nothing, at width d.",
        truth_charts.shuffled_laws,
    ),
    (
        "Spectrum and alignment by depth",
        "A rogue dimension shows as a participation ratio near 1, with the plain probe aligned to the top axis v1.",
        truth_charts.geometries,
    ),
    (
        "Steering against its null",
        "One mark a seed. A is the part of the shift in log-odds that changes sign with the push.",
        truth_charts.steerings,
    ),
    (
        "Gradient overlaps",
        "To first order, the sign of this overlap is the sign of steering. Bars are bootstrap intervals.",
        truth_charts.gradients,
    ),
    (
        "Logit steering",
        "The share of seeds whose text has a target word, with exact 95% intervals. Transport needs a held-out word "
        "in text that is not degenerate. A replication is another model, and says nothing about the published counts.",
        logit_charts.sampled_rates,
    ),
]


def draw_gallery(sources: Sources, store: Store, notify: Callable[[str], None]) -> list[Group]:
    """The topics that have a figure. Whatever fails to be drawn is reported to ``notify``, and left out."""
    groups = []
    for title, guide, charts in _TOPICS:
        figures = []
        try:
            for chart in charts(sources):
                figures.append((chart, _stored_svg(chart, store)))
        except Exception as error:  # tables come from anywhere, and no figure is worth the rest of the report
            notify(f"Some figures were not drawn ({title}): {type(error).__name__}: {error}")
        figures.sort(key=lambda figure: not _compares(figure[0]))
        groups.append(Group(title, guide, figures))
    return [group for group in groups if group.figures]


def _compares(chart: Chart) -> bool:
    return all(chart.data.get(side) is not None for side in ("observed", "published"))


def _stored_svg(chart: Chart, store: Store) -> str:
    data = {
        name: [list(value), repr(value.to_numpy().tolist())] if isinstance(value, pd.DataFrame) else value
        for name, value in chart.data.items()
    }
    key = {
        "kind": "figures",
        "draw": f"{chart.draw.__module__}.{chart.draw.__qualname__}",
        "data": digest(data),
        "height": chart.height,
        "code": [version("matplotlib"), code_digest(Path(__file__).parent, Path(stats.__file__).parent)],
    }
    if (svg := store.read_json(key)) is None:
        store.write_json(key, svg := chart.svg())
    return str(svg)
