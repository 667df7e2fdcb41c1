"""What the sections on decoding share."""

from collections.abc import Callable, Iterable

import numpy as np

from claims.readouts import margin
from steeraudit.data.statements import sample_rows, split_rows
from steeraudit.evidence.table import Table
from steeraudit.evidence.view import Evidence
from steeraudit.experiments.experiment import Row
from steeraudit.experiments.protocol import Settings, published_layer
from steeraudit.ledger.quantity import Quantity


def above_null(sweep: Table, layers: Iterable[int], probe: str = "plain") -> dict[str, Quantity]:
    """Positive where the probe beats its null."""
    return {f"{sweep.job.dataset}, {probe}, layer {layer}": margin(sweep, layer, probe) for layer in layers}


def inside_null(sweep: Table, layers: Iterable[int], probe: str = "plain") -> dict[str, Quantity]:
    """Positive where it does not."""
    return {name: -excess for name, excess in above_null(sweep, layers, probe).items()}


def room_under_null(table: Table, row: Row, column: str = "plain_dprime") -> Quantity:
    """How far a d' is below the 95th percentile of its null."""
    return table.loc[row, "null_dprime_p95"] - table.loc[row, column]


def at_selected_layers(evidence: Evidence, read: str | Callable[[Table, int], Quantity]) -> dict[str, Quantity]:
    """A column of the sweep, or ``read(sweep, layer)``, for each of the claim's datasets at its published layer."""
    values = {}
    for name in evidence.claim.datasets:
        sweep, layer = evidence.layer_sweep(dataset=name), published_layer(evidence.claim.model, name)
        values[name] = sweep.loc[layer, read] if isinstance(read, str) else read(sweep, layer)
    return values


def training_rows(settings: Settings) -> int:
    """How many rows the sampling and the split leave for training, of a balanced set beyond the cap."""
    labels = np.tile([False, True], settings.cap)
    return len(split_rows(labels[sample_rows(labels, settings.cap)], settings.split_seed)[0])


def folded(auroc: Quantity) -> Quantity:
    """An AUROC with its sign ignored, as the null's are."""
    return 0.5 + abs(auroc - 0.5)
