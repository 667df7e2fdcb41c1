"""Massive coordinates by layer, the statements that drop them, and how much of the top axis those make."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import COUNT, FIXED, Column, Experiment, Model
from steeraudit.experiments.protocol import Settings
from steeraudit.stats.arrays import Labels
from steeraudit.stats.formulas import two_point_variance
from steeraudit.stats.massive import MassiveRule, Medians
from steeraudit.stats.probes import Rows
from steeraudit.stats.scatter import ClassScatter


@dataclass(frozen=True)
class MassiveSettings(Settings):
    """``stricter`` is a second relative threshold, to see whether the flagged set depends on it."""

    rule: MassiveRule = field(default_factory=MassiveRule)
    stricter: float = 1000


def massive(model: Model, statements: Statements, settings: MassiveSettings) -> pd.DataFrame:
    """One row a layer. ``coordinates`` and ``droppers`` list indices, the latter into the sample."""
    sample = settings.sample(statements)
    lengths = np.array(model.token_counts(sample.texts))
    table = []
    for layer, x in enumerate(model.activations(sample.texts)):
        rows, medians = Rows.of(x, sample.labels), Medians(x)
        coordinates, flagged = medians.massive(settings.rule), medians.droppers(settings.rule)
        means = np.abs(rows.x.mean(axis=0))
        top = int(np.abs(medians.by_coordinate).argmax())
        row = {
            "layer": layer,
            "n_rows": len(x),
            "n_massive": len(coordinates),
            "n_droppers": int(flagged.sum()),
            "n_droppers_stricter": medians.droppers(replace(settings.rule, relative=settings.stricter)).sum(),
            "top_coordinate": top,
            "mean_ratio": means.max() / np.median(means),
            "median_ratio": abs(medians.by_coordinate[top]) / medians.magnitude,
            "coordinates": _listed(coordinates),
            "droppers": _listed(np.flatnonzero(flagged)),
        }
        if 0 < flagged.sum() < len(x) / 4:  # beyond that they are no outliers, and a class might vanish
            row |= _two_levels(rows, flagged, list(coordinates), top) | _who(sample, flagged, lengths)
        table.append(row)
    return pd.DataFrame(table, columns=["layer", *MASSIVE.columns, *MASSIVE.texts])


def _two_levels(rows: Rows, flagged: Labels, coordinates: list[int], top: int) -> dict[str, float]:
    """Treat each massive coordinate as one level on the droppers and another on the rest."""
    scatter = ClassScatter(*rows)
    kept, dropped, p = rows.x[~flagged], rows.x[flagged], float(flagged.mean())
    predicted = {j: two_point_variance(p, kept[:, j].mean(), dropped[:, j].mean()) for j in {*coordinates, top}}
    axis = scatter.leading_axis()
    along = rows.x @ axis
    distances = np.abs(along - np.median(along))
    return {
        "majority_mean": kept[:, top].mean(),
        "majority_sd": kept[:, top].std(),
        "dropper_mean": dropped[:, top].mean(),
        "dropper_sd": dropped[:, top].std(),
        "two_point_top": predicted[top],
        "variance_top": ClassScatter(rows.x[:, [top]], rows.labels).eigenvalues[0],
        "two_point_sum": sum(predicted[j] for j in coordinates),
        "lambda1": scatter.eigenvalues[0],
        "v1_on_massive": (axis[coordinates] ** 2).sum(),
        "v1_flag_r2": np.corrcoef(along, flagged)[0, 1] ** 2,
        "n_routes_differ": ((distances > distances.max() / 2) != flagged).sum(),
        "class_gap": float(np.linalg.norm(scatter.gap)),
        "class_gap_without_droppers": float(np.linalg.norm(ClassScatter(kept, rows.labels[~flagged]).gap)),
    }


def _who(sample: Statements, flagged: Labels, lengths: np.ndarray) -> dict[str, float]:
    texts = [sample.texts[row] for row in np.flatnonzero(flagged)]
    typical = np.median(lengths[flagged])
    return {
        "n_droppers_true": sample.labels[flagged].sum(),
        "n_droppers_ending_in_period": sum(text.endswith(".") for text in texts),
        "n_droppers_with_earlier_period": sum("." in text[:-1] for text in texts),
        "dropper_length_rank": ((lengths < typical).mean() + (lengths <= typical).mean()) / 2,
    }


def _listed(indices: Iterable[int]) -> str:
    return " ".join(map(str, indices)) or "none"


_SIZE = Column("size", relative=True, optional=True)
_SPREAD = Column("spread", relative=True, optional=True)
_SHARE = Column("share", optional=True)
_COUNT = replace(COUNT, optional=True)

MASSIVE = Experiment(
    "massive",
    massive,
    lambda *names: MassiveSettings(),
    ("layer",),
    {
        "n_rows": FIXED,
        "n_massive": COUNT,
        "n_droppers": COUNT,
        "n_droppers_stricter": Column("stricter_count", whole=True),
        "top_coordinate": FIXED,
        "mean_ratio": Column("ratio", relative=True),
        "median_ratio": Column("ratio", relative=True),
        "majority_mean": _SIZE,
        "majority_sd": _SPREAD,
        "dropper_mean": _SIZE,
        "dropper_sd": _SPREAD,
        "two_point_top": _SIZE,
        "variance_top": _SIZE,
        "two_point_sum": _SIZE,
        "lambda1": _SIZE,
        "v1_on_massive": _SHARE,
        "v1_flag_r2": _SHARE,
        "n_routes_differ": Column("route_count", whole=True, optional=True),
        "class_gap": _SIZE,
        "class_gap_without_droppers": _SIZE,
        "n_droppers_true": _COUNT,
        "n_droppers_ending_in_period": _COUNT,
        "n_droppers_with_earlier_period": _COUNT,
        "dropper_length_rank": Column("rank", optional=True),
    },
    texts=("coordinates", "droppers"),
)
