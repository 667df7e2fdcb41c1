"""How far a float32 result may move between processors and library builds before it counts as drift.

Those change the order of sums, so they move a result as rounding does. The precision twin shows how much each
quantity amplifies rounding, and the gate allows a fixed share of that. ``docs/gate.md`` has the measurements.
"""

from collections.abc import Iterable, Mapping

from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import FIXED, Column, Job, Records
from steeraudit.ledger.noise import NOISE_FACTOR, Differences, has_noise
from steeraudit.ledger.quantity import NEAR_TIES, UNKNOWN_NOISE
from steeraudit.report.results import MeasuredTable, Result, Value

_TWIN_SHARE = 0.25
_JUMPING = {"offset_geometry", "other_ranking"}  # rounding can swap a top k's last token, in float32 as in the twin
_WITHOUT_TWIN = 0.01  # the twin difference assumed where none was measured, as for a replication
_DIGITS = 6


def rounded(value: Value) -> Value:
    """As a baseline keeps it: a whole number exactly, and any other to six significant digits."""
    if not isinstance(value, float):
        return value
    return int(value) if value.is_integer() else float(f"{value:.{_DIGITS}g}")


def is_within(old: Value, new: Value, allowance: float) -> bool:
    """Text and absence must match. A fraction also gets a floor, which covers its rounding in the baseline."""
    if isinstance(old, str | None) or isinstance(new, str | None):
        return old == new
    floor = 0 if isinstance(old, int) and isinstance(new, int) else 1e-7 + 2 * 10.0 ** (1 - _DIGITS) * abs(old)
    return abs(new - old) <= allowance + floor


def claim_allowance(result: Result) -> float | None:
    """The share of the noise that the claim's test carried through its formula. A count gets all of its near-ties.

    None is for a value that rounding could make anything: generated text, or a layer selected among near-ties.
    """
    if result.sampled or result.reason.startswith(("within noise of layer", "noise could select any layer")):
        return None
    parts: Mapping[str, float] = result.tolerance_parts
    twin = parts.get("numerical noise", 0) / NOISE_FACTOR
    if result.evidence != "measured":  # no model ran here
        return 0
    if result.replication or UNKNOWN_NOISE in parts:
        observed = (result.replication or result).observed
        twin = _WITHOUT_TWIN * (max(1, abs(observed)) if isinstance(observed, float) and observed % 1 else 1)
    return _short(_share(result.experiments) * twin + parts.get(NEAR_TIES, 0))


def measured_table(job: Job, records: Records, twin: Differences | None) -> MeasuredTable:
    """A table with its allowances. ``twin`` is None where the differences are not known."""
    experiment = EXPERIMENTS[job.experiment]
    noisy = {name: column for name, column in experiment.columns.items() if column != FIXED and has_noise(experiment)}
    allowances = {name: _column_allowance(job, column, twin) for name, column in noisy.items()}
    # Text lists what was counted, so it can be held exactly only where the counts are.
    steady = not any(allowances[name] for name, column in noisy.items() if column.whole)
    columns = [*experiment.columns, *(experiment.texts if steady else ())]
    return MeasuredTable(
        *job[:4],
        index=list(experiment.index),
        columns=columns,
        allowances=allowances,
        relative=[name for name, column in noisy.items() if column.relative],
        scales=[_short(experiment.noise_weight(experiment.row(record))) for record in records],
        rows=[[record.get(name) for name in (*experiment.index, *columns)] for record in records],
    )


def _column_allowance(job: Job, column: Column, twin: Differences | None) -> float:
    unknown = 0 if column.whole and not column.relative else _WITHOUT_TWIN
    difference = twin[column.quantity] if twin else unknown
    # A count or a choice jumps or stays, and cannot move by a share.
    return difference if column.whole else _short(_share([job.experiment]) * difference)


def _share(experiments: Iterable[str]) -> float:
    return 1 if _JUMPING.intersection(experiments) else _TWIN_SHARE


def _short(size: float) -> float:
    return float(f"{size:.3g}")
