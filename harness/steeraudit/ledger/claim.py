"""One entry of the ledger. ``docs/claims.md`` describes the fields."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from itertools import product
from typing import Literal, get_args

from msgspec import Struct

from steeraudit.data.catalog import inputs_of
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job, Row
from steeraudit.ledger.quantity import Quantity, printed
from steeraudit.models.catalog import MODELS
from steeraudit.stats.counts import Count

EvidenceKind = Literal["measured", "recorded", "derived", "simulated"]
EVIDENCE_KINDS: tuple[EvidenceKind, ...] = get_args(EvidenceKind)
ClaimKind = Literal["value", "range", "at_most", "at_least", "ordering", "equality", "layer", "text", "count", "median"]
Names = str | tuple[str, ...]


class Discrepancy(Struct, frozen=True, forbid_unknown_fields=True):
    """An investigated disagreement: the value that we get, and its cause or "unknown"."""

    observed: str
    cause: str
    evidence: tuple[EvidenceKind, ...] = EVIDENCE_KINDS


class Claim(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Something that a post prints; or a value ``stored`` by its author; or a stress check ``beside`` a claim."""

    id: str
    says: str
    section: str
    published: str
    evidence: tuple[EvidenceKind, ...]
    kind: ClaimKind = "value"
    hedged: bool = False
    by_construction: bool = False
    stored: bool = False
    beside: str | None = None
    experiment: Names = ()
    model: Names = ()
    dataset: Names = ()
    part: Names = ()
    layer: int | None = None
    at: dict[str, str] = {}
    column: str | None = None
    given: dict[str, float] = {}
    discrepancy: Discrepancy | None = None
    not_checkable: str | None = None

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w+(\.[\w-]+)+", self.id, re.ASCII):
            raise ValueError("an id is words joined by dots, so that -k can select it")
        if not self.evidence or len(set(self.evidence)) < len(self.evidence):
            raise ValueError("`evidence` must list each kind that applies, once")
        if self.stored and self.evidence != ("measured",):
            raise ValueError("a stored value takes only measured evidence, as it is its own record")
        if self.not_checkable:
            return
        if self.kind == "count":
            self.count()
        elif self.kind not in ("ordering", "equality", "text"):
            self.numbers()
        if self.kind == "layer" and not self.published.isdigit():
            raise ValueError(f"{self.published!r} is not a layer")
        if self.discrepancy and self.kind != "text":
            printed(self.discrepancy.observed)
        self._check_names()

    @property
    def experiments(self) -> tuple[str, ...]:
        return _as_tuple(self.experiment)

    @property
    def models(self) -> tuple[str, ...]:
        return _as_tuple(self.model)

    @property
    def largest_model(self) -> str:
        """What a run most needs for it, in words."""
        return max(self.models, key=lambda model: MODELS[model].parameters, default="the datasets")

    @property
    def datasets(self) -> tuple[str, ...]:
        return _as_tuple(self.dataset)

    @property
    def parts(self) -> tuple[str, ...]:
        return _as_tuple(self.part)

    @property
    def jobs(self) -> list[Job]:
        """The tables that the claim's test may read."""
        jobs = []
        for name in self.experiments:
            parts = self.parts if EXPERIMENTS[name].in_parts else [""]
            subjects = [("", "", "")] if EXPERIMENTS[name].simulation else product(self.models, self.datasets, parts)
            jobs += [Job(name, *subject) for subject in subjects]
        return jobs

    @property
    def cell(self) -> tuple[Row, str] | None:
        """The row and column that ``layer``, ``at`` and ``column`` name, if they name one of one experiment."""
        if len(self.experiments) != 1 or not self.column:
            return None
        experiment = EXPERIMENTS[self.experiments[0]]
        labels = self.at if self.layer is None else {**self.at, "layer": str(self.layer)}
        return (experiment.row(labels), self.column) if set(experiment.index) <= set(labels) else None

    def numbers(self) -> list[Quantity]:
        """The published number with its rounding, or both ends of a range that is written "a to b"."""
        texts = self.published.split(" to ") if self.kind == "range" else [self.published]
        numbers = [printed(text, hedged=self.hedged) for text in texts]
        if self.kind == "range" and len(numbers) != 2:
            raise ValueError(f"{self.published!r} is not a range, such as 0.41 to 0.60")
        return sorted(numbers, key=lambda number: number.value)

    def count(self) -> Count:
        """The published successes and trials, written as 5/30."""
        found = re.fullmatch(r"(\d+)/([1-9]\d*)", self.published, re.ASCII)
        if not found or int(found[1]) > int(found[2]):
            raise ValueError(f"{self.published!r} is not a count, such as 5/30")
        return Count(int(found[1]), int(found[2]))

    def _check_names(self) -> None:
        _require_known("experiment", self.experiments, EXPERIMENTS)
        _require_known("model", self.models, MODELS)
        experiments = [EXPERIMENTS[name] for name in self.experiments]
        for concept in {experiment.concept for experiment in experiments} or {False}:
            _require_known("dataset", self.datasets, inputs_of(concept=concept))
        if self.column and self.kind != "layer":
            _require_known("column", [self.column], [name for e in experiments for name in e.columns])
        _require_known("index column", self.at, [name for e in experiments for name in e.index])
        for model in self.models:
            if self.layer is not None and not 0 <= self.layer <= MODELS[model].blocks:
                raise ValueError(f"{model} has no layer {self.layer}")
        if not all(re.fullmatch(r"L\d+(-short)?", part) for part in self.parts):
            raise ValueError("a `part` is a layer, written as L28 or L28-short")
        if any(experiment.in_parts for experiment in experiments) and not self.parts:
            raise ValueError("a steering or gradient experiment needs a `part`")
        of_files = self.datasets and not (self.experiments or self.models or "recorded" in self.evidence)
        if {"measured", "recorded"} & set(self.evidence) and not (self.jobs or of_files):
            raise ValueError("measured or recorded evidence needs an `experiment`, a `model` and a `dataset`")
        if "measured" in self.evidence and any(experiment.simulation for experiment in experiments):
            raise ValueError("a simulation is not measured evidence")


def _as_tuple(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else names


def _require_known(field: str, names: Collection[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"unknown {field} {name!r}{suggestion(name, known)}")


def suggestion(typo: str, known: Collection[str]) -> str:
    """The end of an error message: the nearest known name, or all of them."""
    nearest = get_close_matches(typo, list(known), n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else f"; choose from {', '.join(known) or 'nothing'}"
