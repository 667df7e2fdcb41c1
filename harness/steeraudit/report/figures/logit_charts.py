"""Which charts the tables of sampled text support: published counts beside those of every model at hand."""

import re
from collections.abc import Iterator, Sequence

import pandas as pd

from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.ledger.claim import Claim
from steeraudit.report.figures.canvas import Chart
from steeraudit.report.figures.rates import PUBLISHED, rates, rates_height
from steeraudit.report.figures.sources import Sources
from steeraudit.stats.counts import Count

_CHARTS = {  # an experiment's title, and the column that is counted
    "k_window": ("The window of K", "transport"),
    "lambda_surface": ("The blend λ toward the row space", "transport"),
    "lexical": ("Boosted, related and unrelated words", "hit"),
    "ablation": ("Ablations", "transport"),
    "logit_controls": ("Controls", "transport"),
    "adaptive": ("Recomputing the offset", "transport"),
}

_Counts = dict[str, Count]
"""Successes and seeds, by the label of an arm."""


def sampled_rates(sources: Sources) -> Iterator[Chart]:
    """One for each experiment and concept. A model that no printed claim names is called a replication."""
    for experiment, (title, column) in _CHARTS.items():
        jobs = sources.jobs(experiment)
        for concept in dict.fromkeys(job.dataset for job in jobs):
            claims = [claim for claim in sources.claims if concept in claim.datasets and not claim.beside]
            series, notes = _observed(sources, [job for job in jobs if job.dataset == concept], claims, column)
            if published := _published(claims, experiment, column):
                series[PUBLISHED] = published
                notes.append("Published: the counts in the ledger.")
            rows = [(name, label, *count) for name, counts in series.items() for label, count in counts.items()]
            if rows:
                counts = pd.DataFrame(rows, columns=["series", "label", "count", "total"])
                data = {"counts": counts, "xlabel": f"{column} rate"}
                yield Chart(f"{title}: {concept}", rates, data, " ".join(notes), rates_height(counts))


def _observed(
    sources: Sources, jobs: Sequence[Job], claims: Sequence[Claim], column: str
) -> tuple[dict[str, _Counts], list[str]]:
    series, notes = {}, []
    for job in jobs:
        if (found := sources.observed(job)) and column in found.table:
            arms = found.table.groupby(_arm_columns(job.experiment), sort=False)[column]
            counts = {_label(*map(str, arm)): Count.of(seeds.dropna()) for arm, seeds in arms}
            own = any(job.model in claim.models for claim in claims) and not sources.is_replication(job.model)
            name = job.model if own else f"{job.model} (replication)"
            series[name] = {label: count for label, count in counts.items() if count.trials}
            notes.append(f"{job.model}: {found.source}, {max(total for _, total in counts.values())} seeds.")
    return series, notes


def _published(claims: Sequence[Claim], experiment: str, column: str) -> _Counts:
    """Where an arm has a pilot's count too, the count of more seeds."""
    names = _arm_columns(experiment)
    counts: _Counts = {}
    for claim in claims:
        is_count = claim.kind == "count" and not claim.not_checkable
        if is_count and (claim.experiments, claim.column, set(claim.at)) == ((experiment,), column, set(names)):
            label, count = _label(*(claim.at[name] for name in names)), claim.count()
            counts[label] = max(counts.get(label, count), count, key=lambda count: count.trials)
    return counts


def _arm_columns(experiment: str) -> list[str]:
    return [name for name in EXPERIMENTS[experiment].index if name != "seed"]


def _label(*names: str) -> str:
    """An arm in the terms of the post: top200_l075 is K 200, λ 0.75."""
    text = re.sub(r"\btop(\d+)", r"K \1", ", ".join(names))
    text = re.sub(r"_l(\d{3})$", lambda blend: f", λ {int(blend[1]) / 100:g}", text)
    return re.sub(r"\bnone$", "unsteered", text).replace("_", " ")
