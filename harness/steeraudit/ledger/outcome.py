"""What the check of one claim comes to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Verdict(StrEnum):
    AGREES = "agrees"
    DIFFERS = "differs"
    KNOWN_DISCREPANCY = "known-discrepancy"
    INCONCLUSIVE = "inconclusive"
    NOT_RUN = "not-run"
    NOT_CHECKABLE = "not-checkable"
    ERROR = "error"


@dataclass(frozen=True)
class Outcome:
    """Where several numbers were checked, ``observed`` is the worst and ``details`` has them all."""

    verdict: Verdict
    reason: str = ""
    observed: float | str | None = None
    parts: Mapping[str, float] = field(default_factory=dict)
    details: Mapping[str, float] = field(default_factory=dict)

    @property
    def tolerance(self) -> float | None:
        return None if self.observed is None else sum(self.parts.values(), 0.0)
