"""Named margins for the orderings that the sections on decoding share."""

from collections.abc import Iterable

from claims.readouts import margin
from steeraudit.evidence.table import Table
from steeraudit.ledger.quantity import Quantity


def above_null(sweep: Table, layers: Iterable[int], probe: str = "plain") -> dict[str, Quantity]:
    """Positive where the probe beats its null."""
    return {f"{sweep.job.dataset}, {probe}, layer {layer}": margin(sweep, layer, probe) for layer in layers}


def inside_null(sweep: Table, layers: Iterable[int]) -> dict[str, Quantity]:
    """Positive where the plain probe does not."""
    return {name: -excess for name, excess in above_null(sweep, layers).items()}


def folded(auroc: Quantity) -> Quantity:
    """An AUROC with its sign ignored, as the null's are."""
    return 0.5 + abs(auroc - 0.5)
