"""One entry of the ledger. ``docs/claims.md`` describes the fields."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from itertools import product
from typing import Literal, get_args

from msgspec import Struct

from steeraudit.data.catalog import DATASETS
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.ledger.quantity import printed
from steeraudit.models.catalog import MODELS

EvidenceKind = Literal["measured", "recorded", "derived", "simulated"]
EVIDENCE_KINDS: tuple[EvidenceKind, ...] = get_args(EvidenceKind)
Names = str | tuple[str, ...]


class Discrepancy(Struct, frozen=True, forbid_unknown_fields=True):
    """An investigated disagreement: the value that we get, and its cause or "unknown"."""

    observed: str
    cause: str
    evidence: tuple[EvidenceKind, ...] = EVIDENCE_KINDS

    def __post_init__(self) -> None:
        printed(self.observed)


class Claim(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Something that a post prints, or with ``stored`` a value in its author's result files."""

    id: str
    says: str
    section: str
    published: str
    evidence: tuple[EvidenceKind, ...]
    kind: Literal["value", "ordering", "layer"] = "value"
    hedged: bool = False
    stored: bool = False
    experiment: Names = ()
    model: Names = ()
    dataset: Names = ()
    layer: int | None = None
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
        if self.kind != "ordering" and not self.not_checkable:
            printed(self.published)
        if self.kind == "layer" and not self.published.isdigit():
            raise ValueError(f"{self.published!r} is not a layer")
        _require_known("experiment", self.experiments, EXPERIMENTS)
        _require_known("model", self.models, MODELS)
        _require_known("dataset", self.datasets, DATASETS)
        if self.column and self.kind != "layer":
            columns = [column for name in self.experiments for column in EXPERIMENTS[name].columns]
            _require_known("column", (self.column,), columns)
        for model in self.models:
            if self.layer is not None and not 0 <= self.layer <= MODELS[model].blocks:
                raise ValueError(f"{model} has no layer {self.layer}")
        if {"measured", "recorded"} & set(self.evidence) and not (self.jobs or self.not_checkable):
            raise ValueError("measured or recorded evidence needs an `experiment`, a `model` and a `dataset`")

    @property
    def experiments(self) -> tuple[str, ...]:
        return _as_tuple(self.experiment)

    @property
    def models(self) -> tuple[str, ...]:
        return _as_tuple(self.model)

    @property
    def datasets(self) -> tuple[str, ...]:
        return _as_tuple(self.dataset)

    @property
    def jobs(self) -> list[Job]:
        """The tables that the claim's test may read."""
        return [Job(*names) for names in product(self.experiments, self.models, self.datasets)]


def _as_tuple(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else names


def _require_known(field: str, names: tuple[str, ...], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"unknown {field} {name!r}{suggestion(name, known)}")


def suggestion(typo: str, known: Collection[str]) -> str:
    """The end of an error message: the nearest known name, or all of them."""
    nearest = get_close_matches(typo, list(known), n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else f"; choose from {', '.join(known) or 'nothing'}"
