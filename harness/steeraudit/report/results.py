"""``results.json``. ``docs/running.md`` describes the format."""

import platform
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec

from steeraudit.ledger.verdicts import Verdict

FORMAT = 1


@dataclass(frozen=True)
class Replication:
    """What other weights gave. ``weights`` has their digest, by the model that they stood in for."""

    observed: float | str | None
    weights: dict[str, str]


@dataclass(frozen=True)
class Result:
    """One claim on one source of evidence, or a stress check ``beside`` a claim."""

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


@dataclass(frozen=True)
class Document:
    """All that a run reports."""

    format: int
    environment: dict[str, Any]
    results: list[Result]
    stress_checks: list[Result]

    @classmethod
    def of(cls, environment: dict[str, Any], results: Iterable[Result]) -> "Document":
        """In a fixed order, whatever order the tests finished in."""
        ordered = sorted(results, key=lambda result: (result.id, result.evidence, result.recording or ""))
        return cls(FORMAT, environment, [r for r in ordered if not r.beside], [r for r in ordered if r.beside])


def platform_facts() -> dict[str, str]:
    """What ran the audit, without the names of its machine or user."""
    return {
        "steeraudit": version("steeraudit"),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
    }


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
