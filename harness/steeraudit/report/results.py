"""``results.json``. ``docs/running.md`` describes the format."""

import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec

from steeraudit.experiments.experiment import Job
from steeraudit.ledger.verdicts import Verdict

FORMAT = 1

Value = int | float | str | None
Size = Annotated[float, msgspec.Meta(ge=0)]


@dataclass(frozen=True)
class Replication:
    """What other weights gave. ``weights`` has their digest, by the model that they stood in for."""

    observed: float | str | None
    weights: dict[str, str]
    details: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Result:
    """One claim on one source of evidence, or a stress check ``beside`` a claim. ``sampled``: it reads generations."""

    id: str
    evidence: str
    verdict: Verdict
    published: str
    observed: float | str | None
    tolerance: float | None
    reason: str
    tolerance_parts: dict[str, float]
    details: dict[str, float]
    says: str
    section: str
    stored: bool
    beside: str | None
    models: list[str]
    recording: str | None
    profile: str
    rerun: str
    remedy: str = ""
    replication: Replication | None = None
    experiments: list[str] = field(default_factory=list)
    sampled: bool = False

    @property
    def cause(self) -> str:
        """The reason without its remedy."""
        return self.reason.removesuffix(f". {self.remedy}")


@dataclass(frozen=True)
class MeasuredTable:
    """A table that a run read, and how far each column may drift.

    A row lists its ``index`` and then its ``columns``, with None where one is undefined. A cell's allowance is
    its column's, times its row's entry in ``scales``, times the cell itself in a ``relative`` column.
    """

    experiment: str
    model: str
    dataset: str
    part: str
    index: list[str]
    columns: list[str]
    allowances: dict[str, Size]
    relative: list[str]
    scales: list[Size]
    rows: list[list[Value]]

    def __post_init__(self) -> None:
        width = len(self.index) + len(self.columns)
        if len(self.scales) != len(self.rows) or any(len(row) != width for row in self.rows):
            raise ValueError(f"the rows of the {self.job} do not match its header")

    @property
    def job(self) -> Job:
        return Job(self.experiment, self.model, self.dataset, self.part)


@dataclass(frozen=True)
class Document:
    """All that a run reports. A file from before the gate has no ``tables``."""

    format: int
    environment: dict[str, Any]
    results: list[Result]
    stress_checks: list[Result]
    tables: list[MeasuredTable] | None = None

    @classmethod
    def of(
        cls, environment: dict[str, Any], results: Iterable[Result], tables: Iterable[MeasuredTable] = ()
    ) -> "Document":
        """In a fixed order, whatever order the tests finished in."""
        ordered = sorted(results, key=lambda result: (result.id, result.evidence, result.recording or ""))
        claims, stress_checks = [r for r in ordered if not r.beside], [r for r in ordered if r.beside]
        return cls(FORMAT, environment, claims, stress_checks, list(tables))


def format_results(document: Document) -> str:
    """The text of ``results.json``."""
    return msgspec.json.format(msgspec.json.encode(document), indent=1).decode() + "\n"


def write_whole(path: Path, text: str) -> None:
    """Replace ``path``, or leave it as it was."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        draft.write_text(text, "utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
