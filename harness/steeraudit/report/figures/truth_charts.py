"""Which charts the tables of probing and steering experiments support."""

from collections import defaultdict
from collections.abc import Iterator

import pandas as pd

from steeraudit.experiments.experiment import Job
from steeraudit.models.catalog import MODELS
from steeraudit.report.figures import depth, pushes, scale
from steeraudit.report.figures.canvas import Chart
from steeraudit.report.figures.pairing import Pairing
from steeraudit.report.figures.sources import Sources

_FEWEST_POINTS = 4  # for a curve


def layer_sweeps(sources: Sources) -> Iterator[Chart]:
    for job in sources.jobs("layer_sweep"):
        if len((pairing := Pairing.of(sources, job)).values("layer")) >= _FEWEST_POINTS:
            yield pairing.chart(_title(job), depth.layer_sweep)


def scale_ladders(sources: Sources) -> Iterator[Chart]:
    """One for each family of models and dataset. A layer is selected only from a whole sweep."""
    ladders: dict[str, dict[str, Pairing]] = defaultdict(dict)
    for job in sources.jobs("layer_sweep"):
        pairing = Pairing.of(sources, job, "plain_auroc", "null_auroc_p95")
        whole = Pairing(*(side if side and _is_whole(side.table, job) else None for side in pairing))
        if whole.tables:
            ladders[_title(job._replace(model=job.model.rpartition("-")[0]))][job.model] = whole
    for title, rungs in ladders.items():
        if len(rungs) > 1:
            yield Pairing.joined("model", rungs).chart(title, scale.scale_ladder)


def transfer_matrices(sources: Sources) -> Iterator[Chart]:
    rows: dict[str, dict[str, Pairing]] = defaultdict(dict)
    for job in sources.jobs("transfer"):
        rows[job.model][job.dataset] = Pairing.of(sources, job, "plain_auroc")
    for model, pairings in rows.items():
        for name, side in zip(("Observed", "Published"), Pairing.joined("dataset", pairings), strict=True):
            if side:
                note = f"{name}: {side.source}."
                yield Chart(f"{model}, {name.lower()}", scale.transfer_matrix, {"table": side.table}, note, height=3.6)


def shuffled_laws(sources: Sources) -> Iterator[Chart]:
    models: dict[str, dict[str, Pairing]] = defaultdict(dict)
    for job in sources.jobs("shuffled_pooled"):
        models[job.dataset][job.model] = Pairing.of(sources, job, "shuffled_auroc")
    for dataset, pairings in models.items():
        if len((pairing := Pairing.joined("model", pairings)).values("N")) >= _FEWEST_POINTS:
            remark = "Each slope is fitted to that source's points, whichever models it has."
            yield pairing.chart(f"Shuffled labels on {scale.short(dataset)}", scale.shuffled_law, remark)


def geometries(sources: Sources) -> Iterator[Chart]:
    for job in sources.jobs("geometry"):
        pairing = Pairing.of(sources, job)
        for name, draw, column in (
            ("spectrum", depth.spectrum, "participation_ratio"),
            ("alignment", depth.alignment, "cos_theta_v1"),
        ):
            if any(column in table and table[column].count() >= _FEWEST_POINTS for table in pairing.tables):
                yield pairing.chart(f"{_title(job)}: {name}", draw)


def steerings(sources: Sources) -> Iterator[Chart]:
    """A layer with several pushes gets a chart of its own, and layers that share the unit push get one together."""
    for experiment, name in (("steering", ""), ("steering_arms", ": v1 and perp")):
        for job in sources.jobs(experiment):
            effects = Pairing.of(sources, job, "antisym")
            nulls = Pairing.of(sources, job._replace(experiment="steering_null"), "antisym")
            for layer in reversed(effects.values("layer")):
                if len(_at(effects, "layer", layer).values("h")) > 1 or effects.values("layer") == [layer]:
                    yield _steering(f"{_title(job)}, layer {layer}{name}", effects, nulls, "layer", layer, by="h")
            if len(_at(effects, "h", 1).values("layer")) > 1:
                yield _steering(f"{_title(job)}, h = 1{name}", effects, nulls, "h", 1, by="layer")


def gradients(sources: Sources) -> Iterator[Chart]:
    for job in sources.jobs("gradient"):
        if (pairing := Pairing.of(sources, job, "cosine")).tables:
            yield pairing.chart(_title(job), pushes.gradient_overlaps)


def _steering(title: str, effects: Pairing, nulls: Pairing, column: str, value: float, by: str) -> Chart:
    effects, nulls = _at(effects, column, value), _at(nulls, column, value)
    null = (nulls.observed or nulls.published) if effects.observed else nulls.published
    remark = (
        f"Null: {null.source}, up to {null.table.groupby(by).size().max()} draws." if null else "No null is at hand."
    )
    return effects.chart(title, pushes.steering, remark, null=null.table if null else None, by=by)


def _at(pairing: Pairing, column: str, value: float) -> Pairing:
    return pairing.where(lambda table: table[column] == value)


def _is_whole(sweep: pd.DataFrame, job: Job) -> bool:
    return min(sweep["plain_auroc"].count(), sweep["null_auroc_p95"].count()) > MODELS[job.model].blocks


def _title(job: Job) -> str:
    return f"{job.model} on {scale.short(job.dataset)}"
