"""Numerical noise: how far a table moves between float32 and the author's dtype, its precision twin."""

import csv
import math
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from steeraudit.errors import InputError
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import FIXED, Experiment, Job, Records

NOISE_FACTOR = 4
_HEADER = ["experiment", "model", "dataset", "part", "quantity", "twin_difference"]

Differences = dict[str, float]
"""The largest twin difference by kind of quantity."""


def has_noise(experiment: Experiment) -> bool:
    """Whether any of its columns could move with a model's precision."""
    return bool(_quantities(experiment)) and not (experiment.simulation or experiment.sampled)


def twin_differences(experiment: Experiment, table: Records, twin: Records) -> Differences:
    """The largest difference over the cells that both have, and over the columns of each quantity."""
    twin_rows = {experiment.row(record): record for record in twin}
    differences = dict.fromkeys(_quantities(experiment), 0.0)
    for record in table:
        other = twin_rows.get(experiment.row(record), {})
        for name, column in experiment.columns.items():
            if column.quantity in differences and name in other and record.get(name, other[name]) != other[name]:
                scale = experiment.noise_scale(experiment.row(record), name, max(abs(record[name]), abs(other[name])))
                difference = abs(record[name] - other[name]) / scale
                differences[column.quantity] = max(difference, differences[column.quantity])
    return differences


def read_noise(path: Path) -> dict[Job, Differences]:
    """A table written by ``format_noise``. A job counts only if all of its quantities are there."""
    noise: dict[Job, Differences] = {}
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    if rows.fieldnames != _HEADER:
        raise InputError(f"{path}: the header must be {','.join(_HEADER)}")
    for row in rows:
        try:
            difference = float(row["twin_difference"])
        except (TypeError, ValueError):
            difference = math.nan
        if not 0 <= difference < math.inf or row["experiment"] not in EXPERIMENTS:
            raise InputError(f"{path}, line {rows.line_num}: expected a known experiment and a difference")
        noise.setdefault(Job(row["experiment"], row["model"], row["dataset"], row["part"]), {})[row["quantity"]] = (
            difference
        )
    return {job: found for job, found in noise.items() if _quantities(EXPERIMENTS[job.experiment]) <= set(found)}


def format_noise(noise: Mapping[Job, Differences]) -> str:
    """CSV, with three significant digits."""
    rows = [(*job[:4], *item) for job in sorted(noise) for item in sorted(noise[job].items())]
    return pd.DataFrame(rows, columns=_HEADER).to_csv(index=False, float_format="%.3g", lineterminator="\n")


def _quantities(experiment: Experiment) -> set[str]:
    return {column.quantity for column in experiment.columns.values() if column != FIXED}
