"""The baseline file: reading one, or a ``results.json`` in its place, and accepting a run as one."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from steeraudit.errors import InputError
from steeraudit.gate.snapshot import Snapshot, snapshot
from steeraudit.lab.profiles import includes
from steeraudit.ledger.verdicts import Verdict
from steeraudit.report.results import FORMAT, Document, MeasuredTable, Result, write_whole

_LARGEST_FILE = 100 * 2**20


class _Header(msgspec.Struct):
    baseline: int | None = None
    format: int | None = None


def read_snapshot(path: Path) -> Snapshot:
    """A baseline or a ``results.json``."""
    with _reading(path):
        found = _decode(path)
        return snapshot(found) if isinstance(found, Document) else found


def read_baseline(path: Path) -> Snapshot:
    """The same, to compare against. One with nothing in it could never fail."""
    found = read_snapshot(path)
    if not any(entry.ran for entry in found.entries):
        raise InputError(f"{path} has no check that ran, so there is nothing to compare with")
    return found


def accept(results: Path, baseline: Path) -> tuple[Snapshot, int]:
    """Write the baseline of a whole, sound run. Returns it, and how many checks it lacks for want of datasets."""
    with _reading(results):
        if not isinstance(document := _decode(results), Document):
            raise InputError(f"{results} is a baseline already; name a run's results.json")
        found, unrun = snapshot(document), _unrun_in_profile(document)
    if objection := next(_objections(document, found, unrun), None):
        raise InputError(f"{results} is not accepted: {objection}")
    if baseline.exists():
        _require_replaceable(baseline, found)
    found = msgspec.structs.replace(found, entries=[entry for entry in found.entries if entry.ran])
    baseline.parent.mkdir(parents=True, exist_ok=True)
    write_whole(baseline, _format(found))
    return found, sum(map(_lacks_dataset, unrun))


def _require_replaceable(baseline: Path, found: Snapshot) -> None:
    """Only a baseline is overwritten, and not by a run that would gate less."""
    remedy = "name another file, or delete that one first"
    try:
        old = _decode(baseline)
    except ValueError:
        old = None
    if not isinstance(old, Snapshot):
        raise InputError(f"{baseline} exists and is not a baseline; {remedy}")
    if lost := {entry.id for entry in old.entries} & {entry.id for entry in found.entries if not entry.ran}:
        raise InputError(f"this run did not run {len(lost):,} checks that {baseline} gates; {remedy}")


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"cannot read {path}: {error}") from None


def _decode(path: Path) -> Snapshot | Document:
    with path.open("rb") as file:
        text = file.read(_LARGEST_FILE + 1)
    if len(text) > _LARGEST_FILE:
        raise ValueError(f"it is larger than {_LARGEST_FILE >> 20} MiB")
    header = msgspec.json.decode(text, type=_Header)
    if header.baseline is not None:
        return msgspec.json.decode(text, type=Snapshot)
    if header.format != FORMAT:
        raise ValueError(f"it is neither a baseline nor a results.json of format {FORMAT}")
    return msgspec.json.decode(text, type=Document)


def _unrun_in_profile(document: Document) -> list[Result]:
    return [
        result
        for result in document.results + document.stress_checks
        if (result.evidence, result.verdict, result.replication) == ("measured", Verdict.NOT_RUN, None)
        and includes(document.environment["profile"], result.profile)
    ]


def _objections(document: Document, found: Snapshot, unrun: list[Result]) -> Iterator[str]:
    environment = document.environment
    if found.unreached:
        total = len(found.entries) + found.unreached
        yield f"the run was partial, reaching {len(found.entries):,} of {total:,} checks. Run all of `pytest claims`"
    failed = [result.id for result in document.results if result.verdict in (Verdict.DIFFERS, Verdict.ERROR)]
    if failed := failed + [result.id for result in document.stress_checks if result.verdict is Verdict.ERROR]:
        yield f"the run failed, first at {failed[0]}"
    if status := environment.get("exit_status_before_gate", environment.get("exit_status", "unknown")):
        yield f"the run failed, with exit status {status}"
    replicated = {name for name, model in environment["models"].items() if model.get("replication")}
    for result in unrun:  # a machine may lack the datasets for good, and a stand-in may lack a layer
        if not (_lacks_dataset(result) or replicated & set(result.models)):
            yield f"the run was partial, as {result.reason}"
    if not any(entry.ran for entry in found.entries):
        yield "no check ran"


def _lacks_dataset(result: Result) -> bool:
    return "STEERAUDIT_DATA" in result.remedy


def _format(found: Snapshot) -> str:
    """JSON with one input, entry or table row a line, so that a diff shows just what moved."""
    inputs = _lines(f"{_json(subject)}:{_json(facts)}" for subject, facts in found.inputs.items())
    entries = _lines(map(_json, found.entries))
    tables = "null" if found.tables is None else f"[{_lines(map(_format_table, found.tables))}]"
    return f'{{"baseline":1,\n"inputs":{{{inputs}}},\n"entries":[{entries}],\n"tables":{tables}}}\n'


def _format_table(table: MeasuredTable) -> str:
    header = {name: value for name, value in vars(table).items() if name != "rows"}
    return f'{_json(header).removesuffix("}")},"rows":[{_lines(map(_json, table.rows))}]}}'


def _lines(items: Iterable[str]) -> str:
    return "\n" + ",\n".join(items) + "\n"


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
