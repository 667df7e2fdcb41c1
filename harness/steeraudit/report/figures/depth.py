"""Charts by layer. Tables have the columns of their experiment; ``published`` ones are drawn as rings."""

from typing import TYPE_CHECKING

import pandas as pd

from steeraudit.report.figures.marks import DIRECTIONS, NULL, PALETTE, curve, key_published, label_layers, log_scale

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def layer_sweep(axes: "Axes", observed: pd.DataFrame | None, published: pd.DataFrame | None = None) -> None:
    """Held-out AUROC of both probes, over the band that holds 95% of random directions."""
    for probe in ("plain", "whitened"):
        curve(axes, observed, published, "layer", f"{probe}_auroc", DIRECTIONS[probe], probe)
    table = published if observed is None else observed
    if table is not None and "null_auroc_p95" in table:
        null = table.dropna(subset="null_auroc_p95").sort_values("layer")
        top = null["null_auroc_p95"]
        axes.fill_between(null["layer"], 1 - top, top, color=NULL, linewidth=0, label="null, 95%")
    key_published(axes, published)
    label_layers(axes)
    axes.set_ylabel("held-out AUROC")


def spectrum(axes: "Axes", observed: pd.DataFrame | None, published: pd.DataFrame | None = None) -> None:
    """How many directions the within-class variance fills. Near 1, a single axis holds it all."""
    curve(axes, observed, published, "layer", "participation_ratio", PALETTE[2], "participation ratio")
    curve(axes, observed, published, "layer", "lambda1_over_lambda2", PALETTE[4], "λ1 / λ2")
    key_published(axes, published)
    label_layers(axes)
    log_scale(axes, "y")
    axes.set_ylabel("within-class spectrum")


def alignment(axes: "Axes", observed: pd.DataFrame | None, published: pd.DataFrame | None = None) -> None:
    """How closely the plain direction follows the top within-class axis, and that axis's share of the variance."""
    curve(axes, observed, published, "layer", "cos_theta_v1", DIRECTIONS["plain"], "|cos(plain, v1)|")
    curve(axes, observed, published, "layer", "lambda1_over_trace", DIRECTIONS["v1"], "variance on v1")
    key_published(axes, published)
    label_layers(axes)
    axes.set(ylabel="cosine, or share", ylim=(-0.04, 1.04))
