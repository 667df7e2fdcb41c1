"""A comparison in words: the verdict, the inputs that changed, and then what moved, by experiment."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from steeraudit.gate.drift import ClaimDrift, Comparison, InputChange, Move, TableDrift
from steeraudit.gate.snapshot import RUN
from steeraudit.report.counted import counted
from steeraudit.report.printable import printable, without_markup
from steeraudit.report.results import Value

_MOST_LINES = 5
_MOST_GROUPS = 20
_LONGEST_TEXT = 60


class Section(NamedTuple):
    title: str
    lines: list[str]


def as_text(comparison: Comparison) -> str:
    """For a terminal."""
    blocks = ["\n  ".join(map(printable, [title, *lines])) for title, lines in _sections(comparison)]
    return "\n\n".join([headline(comparison), *blocks])


def as_markdown(comparison: Comparison) -> str:
    """For a CI job's summary."""
    blocks = [
        f"### {without_markup(title)}\n\n" + "\n".join(f"- {without_markup(line)}" for line in lines)
        for title, lines in _sections(comparison)
    ]
    return "\n\n".join(["## Drift from the baseline", f"**{headline(comparison)}**", *blocks]) + "\n"


def headline(comparison: Comparison) -> str:
    """The verdict, in a sentence."""
    if comparison.passed:
        cells = f" and {counted(comparison.cells_compared, 'table cell')}" if comparison.cells_compared else ""
        return f"The gate passed: no drift in {counted(comparison.checks_compared, 'check')}{cells}."
    counts = {
        ("table", "moved"): len(comparison.tables),
        ("check", "moved"): sum(bool(drift.move) for drift in comparison.claims),
        ("verdict", "got worse"): sum(drift.worse for drift in comparison.claims),
        ("check", "missing or not run"): len(comparison.missing),
        ("table", "missing"): len(comparison.missing_tables),
    }
    return f"The gate FAILED: {', '.join(f'{counted(n, noun)} {what}' for (noun, what), n in counts.items() if n)}."


def _sections(comparison: Comparison) -> list[Section]:
    inputs = [f"{_input(change)}: {_shown(change.old)} -> {_shown(change.new)}" for change in comparison.inputs]
    if not inputs and (comparison.claims or comparison.tables):
        inputs = ["None, so suspect the code, the ledger or the processor"]
    groups = list(_groups(comparison))
    sections = [
        Section("Inputs that changed", inputs),
        Section("Where the tables part", list(_partings(comparison))),
        *groups[:_MOST_GROUPS],
        Section("Also moved", _capped([group.title for group in groups[_MOST_GROUPS:]])),
        Section("Missing or not run", _capped(list(_missing(comparison)))),
        Section("On the edge of a tolerance, and allowed", _capped(list(map(_claim, comparison.on_edge)))),
        Section("No longer clear in other samples, and allowed", _capped(list(map(_claim, comparison.resampled)))),
        Section("Not compared", list(_not_compared(comparison))),
    ]
    return [section for section in sections if section.lines]


def _partings(comparison: Comparison) -> Iterator[str]:
    changed = _first_layers(comparison.changed_tables)
    for model, beyond in _first_layers(comparison.tables).items():
        layer = changed[model]
        source = f"the output of block {layer - 1}" if layer else "the embedding"
        later = f"; beyond the allowance from layer {beyond}" if beyond > layer else ""
        yield f"{model}: first at layer {layer}, {source}{later}"


def _first_layers(tables: list[TableDrift]) -> dict[str, int]:
    """By model, from tables that span layers: steering at one layer feels every block above it."""
    firsts: dict[str, int] = {}
    for table, moves in tables:
        if "layer" in table.index:
            at = table.index.index("layer")
            layers = [layer for row in moves if isinstance(layer := row[at], int)]
            if layers and len({row[at] for row in table.rows}) > 1:
                firsts[table.model] = min(*layers, firsts.get(table.model, layers[0]))
    return firsts


def _groups(comparison: Comparison) -> Iterator[Section]:
    tables: dict[tuple[str, ...], list[TableDrift]] = defaultdict(list)
    claims: dict[tuple[str, ...], list[ClaimDrift]] = defaultdict(list)
    for moved in comparison.tables:
        tables[moved.table.experiment, *filter(None, [moved.table.model])].append(moved)
    for drift in sorted(
        comparison.claims, key=lambda drift: (not drift.worse, -(drift.move.excess if drift.move else 0))
    ):
        claims[drift.old.group, *drift.old.models].append(drift)
    for key in dict.fromkeys([*tables, *claims]):
        group, *models = key
        datasets = [moved.table.dataset for moved in tables[key]]
        causes = [_input(change) for change in comparison.inputs if change.subject in (RUN, *models, *datasets)]
        title = group + (f" of {', '.join(models)}" if models else "")
        lines = _capped(list(map(_table, tables[key])), "table") + _capped(list(map(_claim, claims[key])), "check")
        yield Section(title + (f" (changed: {', '.join(causes)})" if causes else ""), lines)


def _table(drift: TableDrift) -> str:
    table = drift.table
    row, moves = next(iter(drift.moves.items()))
    place = ", ".join(f"{name} {_shown(label)}" for name, label in zip(table.index, row, strict=True))
    count = f"{sum(map(len, drift.moves.values())):,} of {counted(len(table.rows) * len(table.columns), 'cell')}"
    name = ", ".join(filter(None, [table.dataset, table.part])) or "table"
    return f"{name}: {count}, first at {place}: {_move(max(moves, key=lambda move: move.excess))}"


def _claim(drift: ClaimDrift) -> str:
    old, new = drift.old, drift.new
    changes = [f"{old.verdict or 'a replication'} -> {new.verdict}"] if drift.worse else []
    changes += [_move(drift.move)] if drift.move else []
    changes += [f"published {old.published} -> {new.published}"] if old.published != new.published else []
    return f"{old.id}: {'; '.join(changes)}"


def _move(move: Move) -> str:
    allowed = f" (allowed {move.allowance:.2g})" if move.allowance else ""
    return f"{move.name} {_shown(move.old)} -> {_shown(move.new)}{allowed}".lstrip()


def _missing(comparison: Comparison) -> Iterator[str]:
    absent = "not reached; the gate needs a whole run, with no -k" if comparison.new.unreached else "absent"
    causes = defaultdict(list)
    for old, new in comparison.missing:
        causes[f"not run: {new.reason}" if new else absent].append(old.id)
    for cause, ids in sorted(causes.items(), key=lambda item: -len(item[1])):
        yield f"{_examples(ids, 'check')} {cause}"
    if comparison.missing_tables:
        yield f"{_examples(comparison.missing_tables, 'table')} not measured"


def _examples(items: Iterable[object], noun: str) -> str:
    first, *others = items
    return f"{counted(1 + len(others), noun)} ({first}{', ...' if others else ''})"


def _not_compared(comparison: Comparison) -> Iterator[str]:
    known = {entry.id for entry in comparison.old.entries if entry.ran}
    if added := [entry.id for entry in comparison.new.entries if entry.ran and entry.id not in known]:
        yield f"{_examples(added, 'check')} that the baseline lacks"
    if comparison.old.tables is None or comparison.new.tables is None:
        yield "Tables, as a results.json from before the gate has none"


def _capped(lines: list[str], noun: str = "") -> list[str]:
    if len(lines) <= _MOST_LINES + 1:
        return lines
    return [*lines[:_MOST_LINES], f"and {len(lines) - _MOST_LINES:,} more" + (f" {noun}s" if noun else "")]


def _input(change: InputChange) -> str:
    return change.name if change.subject == RUN else f"{change.subject} {change.name}"


def _shown(value: Value) -> str:
    if not isinstance(value, str):
        return "nothing" if value is None else str(value)
    if re.fullmatch(r"[0-9a-f]{40,}", value):
        return value[:12]
    return value if len(value) <= _LONGEST_TEXT else f"{value[:_LONGEST_TEXT]}..."
