"""What the gate knows of a run, whether it comes from ``results.json`` or from a baseline."""

from dataclasses import replace
from typing import Any, Literal

import msgspec
from msgspec import Struct

from steeraudit.gate.allowance import claim_allowance, rounded
from steeraudit.ledger.verdicts import Verdict
from steeraudit.report.results import Document, MeasuredTable, Result, Size, Value


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One check. A replication has a ``value`` and no ``verdict``. With no ``allowance`` the value is not compared.

    ``reason`` says why a check was not run.
    """

    id: str
    verdict: Verdict | None
    value: Value
    allowance: Size | None
    published: str
    group: str
    models: list[str] = []
    details: dict[str, float] = {}
    sampled: bool = False
    reason: str = ""

    @property
    def ran(self) -> bool:
        return self.verdict is not Verdict.NOT_RUN

    @property
    def worst(self) -> str | None:
        """Where the claim covers several numbers, the name of the one that ``value`` is."""
        return next((name for name, value in self.details.items() if value == self.value), None)


class Snapshot(Struct, frozen=True, forbid_unknown_fields=True):
    """``inputs`` has facts by subject: a model, a dataset, or ``RUN``. ``unreached`` counts unselected checks."""

    baseline: Literal[1]
    inputs: dict[str, dict[str, str]]
    entries: list[Entry]
    tables: list[MeasuredTable] | None
    unreached: int = 0


RUN = "run"


class _Model(Struct):
    weights: str
    config: str
    tokenizer: str
    revision: str | None


class _Environment(Struct):
    """The part of it that the gate reads. A model's source is left out, as it can be a folder of one machine."""

    steeraudit: str
    python: str
    system: str
    profile: str
    device: str
    dtype: str
    libraries: dict[str, str]
    models: dict[str, _Model]
    datasets: dict[str, str]
    checks_in_ledger: int


def snapshot(document: Document) -> Snapshot:
    """Rounded as a baseline is, so that a run and its baseline compare alike."""
    environment = msgspec.convert(document.environment, _Environment)
    entries = [_entry(result) for result in document.results + document.stress_checks]
    tables = document.tables and [
        replace(table, rows=[list(map(rounded, row)) for row in table.rows]) for table in document.tables
    ]
    return Snapshot(1, _inputs(environment), entries, tables, max(0, environment.checks_in_ledger - len(entries)))


def _inputs(environment: _Environment) -> dict[str, dict[str, str]]:
    facts: dict[str, Any] = msgspec.to_builtins(environment)
    run = {name: value for name, value in facts.items() if isinstance(value, str)} | environment.libraries
    models = {name: model | {"revision": model["revision"] or "none"} for name, model in facts["models"].items()}
    return {RUN: run, **models, **{name: {"dataset": digest} for name, digest in environment.datasets.items()}}


def _entry(result: Result) -> Entry:
    source = result.replication or result
    measured = result.evidence == "measured" and result.experiments
    unrun = result.verdict is Verdict.NOT_RUN and not result.replication
    return Entry(
        id="-".join(filter(None, [result.id, result.evidence, result.recording])),  # as -k selects it
        verdict=None if result.replication else result.verdict,
        value=None if result.sampled else rounded(source.observed),
        allowance=claim_allowance(result),
        published=result.published,
        group=" and ".join(result.experiments) if measured else f"{result.evidence} evidence",
        models=result.models if result.evidence == "measured" else [],
        details={} if result.sampled else {name: float(rounded(v) or 0) for name, v in source.details.items()},
        sampled=result.sampled,
        reason=result.cause if unrun else "",
    )
