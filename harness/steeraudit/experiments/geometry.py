"""The within-class spectrum, and where the mass-mean direction lies in it. In sample, on the full sample."""

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import COSINE, DPRIME, SHARE, SPECTRUM, Column, Experiment, Model
from steeraudit.experiments.protocol import Settings
from steeraudit.stats.directions import fisher, mass_mean, projected
from steeraudit.stats.probes import Rows
from steeraudit.stats.scatter import ClassScatter


def geometry(model: Model, statements: Statements, settings: Settings) -> pd.DataFrame:
    """One row a layer above the embedding, where templated statements have no spread at all."""
    sample = settings.sample(statements)
    table = []
    for layer, x in enumerate(model.activations(sample.texts)[1:], start=1):
        rows = Rows.of(x, sample.labels)
        table.append({"layer": layer, **layer_geometry(rows, ClassScatter(*rows))})
    return pd.DataFrame(table)


def layer_geometry(rows: Rows, scatter: ClassScatter) -> dict[str, float]:
    """The table's columns for one layer's ``rows`` and their ``scatter``."""
    axis, whitened = scatter.leading_axis(), fisher(scatter)
    masses = np.sort(axis**2)
    return {
        **spectrum(scatter),
        "dprime_mass_mean": float(rows.score(mass_mean(scatter)).dprime),
        "class_gap": float(np.linalg.norm(scatter.gap)),
        "v1_top_coordinate": masses[-1],
        "v1_top_five": masses[-5:].sum(),
        "cos_whitened_v1": abs(whitened @ axis),
        "cos_whitened_perp": abs(whitened @ projected(scatter)),
    }


def spectrum(scatter: ClassScatter) -> dict[str, float]:
    """The observables of a rogue dimension."""
    first, second = scatter.eigenvalues[:2]
    return {
        "participation_ratio": scatter.participation_ratio,
        "lambda1_over_trace": first / scatter.eigenvalues.sum(),
        "lambda1_over_lambda2": first / second,
        "cos_theta_v1": abs(mass_mean(scatter) @ scatter.leading_axis()),
    }


SPECTRUM_COLUMNS = {
    "participation_ratio": SPECTRUM,
    "lambda1_over_trace": SPECTRUM,
    "lambda1_over_lambda2": SPECTRUM,
    "cos_theta_v1": COSINE,
}

GEOMETRY = Experiment(
    "geometry",
    geometry,
    lambda *names: Settings(),
    ("layer",),
    {
        **SPECTRUM_COLUMNS,
        "dprime_mass_mean": DPRIME,
        "class_gap": Column("size", relative=True),
        "v1_top_coordinate": SHARE,
        "v1_top_five": SHARE,
        "cos_whitened_v1": Column("whitened_cosine"),
        "cos_whitened_perp": Column("whitened_cosine"),
    },
)
