"""Charts across models and datasets. Tables have the columns of their experiment, and ``model`` or ``dataset``."""

from itertools import cycle
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from steeraudit.models.catalog import MODELS
from steeraudit.report.figures.marks import DIRECTIONS, DOT, INK, NULL, PALETTE, RING, curve, key_published, log_scale
from steeraudit.stats.formulas import power_law
from steeraudit.stats.selection import select_layer

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def scale_ladder(axes: "Axes", observed: pd.DataFrame | None, published: pd.DataFrame | None) -> None:
    """Each model's layer sweep at its selected layer, from the smallest model up."""
    models = _models(observed, published)
    axes.use_sticky_edges = False
    observed, published = (None if table is None else _selected(table, models) for table in (observed, published))
    for probe in ("plain", "whitened"):
        curve(axes, observed, published, "place", f"{probe}_auroc", DIRECTIONS[probe], probe)
    null = pd.concat([observed, published]).drop_duplicates("place")
    axes.bar(null["place"], null["null_auroc_p95"] - 0.5, 0.5, 0.5, color=NULL, label="null, 95%")
    key_published(axes, published)
    axes.set_xticks(range(len(models)), [model.rpartition("-")[2] for model in models])
    axes.set(xlabel="model", ylabel="held-out AUROC")


def shuffled_law(axes: "Axes", observed: pd.DataFrame | None, published: pd.DataFrame | None) -> None:
    """In-sample AUROC above a half under shuffled labels, with a power law through each source's points."""
    colours = dict(zip(_models(observed, published), cycle(PALETTE)))
    for model, colour in colours.items():
        axes.plot([], [], color=colour, label=model, linestyle="", marker="s")
    for name, table, look, dashes in (("observed", observed, DOT, "-"), ("published", published, RING, ":")):
        if table is None:
            continue
        rows = table[table["shuffled_auroc"] > 0.5]
        load = rows["N"] / [2 * MODELS[model].width for model in rows["model"]]
        excess = rows["shuffled_auroc"] - 0.5
        for model, colour in colours.items():
            own = rows["model"] == model
            axes.plot(load[own], excess[own], color=colour, **look)
        if len(rows) >= 3:
            law, ends = power_law(list(load), list(excess)), np.array([load.min(), load.max()])
            axes.plot(ends, law.a * ends**law.b, dashes, color=INK, linewidth=1, label=f"{name}: slope {law.b:.3f}")
    log_scale(axes, "x")
    log_scale(axes, "y")
    axes.set(xlabel="N / 2d", ylabel="excess AUROC")


def transfer_matrix(axes: "Axes", table: pd.DataFrame) -> None:
    """AUROC in percent of the probe that was fitted on a row's dataset, on each column's."""
    order = list(dict.fromkeys([*table["target"], *table["dataset"]]))
    matrix = table.pivot(index="dataset", columns="target", values="plain_auroc").reindex(columns=order)
    matrix = matrix.reindex([name for name in order if name in matrix.index])
    values = matrix.to_numpy()
    axes.pcolormesh(values, cmap="RdBu", vmin=0, vmax=1, edgecolors="white", linewidth=0.5)
    for (row, column), value in np.ndenumerate(values):
        if not np.isnan(value):
            colour = "white" if abs(value - 0.5) > 0.3 else INK
            axes.text(column + 0.5, row + 0.5, f"{100 * value:.0f}", ha="center", va="center", color=colour, size=8)
    axes.set_xticks(np.arange(len(order)) + 0.5, map(short, order), rotation=40, ha="right", size=8)
    axes.set_yticks(np.arange(len(matrix)) + 0.5, matrix.index.map(short), size=8)
    axes.tick_params(length=0)
    axes.invert_yaxis()
    axes.set(xlabel="scored on", ylabel="fitted on", frame_on=False)


def short(dataset: str) -> str:
    """A dataset's name as the post writes it."""
    return dataset.removesuffix("_true_false")


def _models(*tables: pd.DataFrame | None) -> list[str]:
    names = {model for table in tables if table is not None for model in table["model"]}
    return sorted(names, key=lambda model: MODELS[model].parameters)


def _selected(sweeps: pd.DataFrame, models: list[str]) -> pd.DataFrame:
    rows = []
    for model, sweep in sweeps.groupby("model"):
        margins = dict(zip(sweep["layer"], sweep["plain_auroc"] - sweep["null_auroc_p95"], strict=True))
        rows.append(sweep[sweep["layer"] == select_layer(margins)].assign(place=models.index(str(model))))
    return pd.concat(rows)
