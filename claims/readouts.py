"""Quantities that several sections read off a layer sweep."""

from steeraudit.evidence.table import Table
from steeraudit.experiments.experiment import Row
from steeraudit.ledger.quantity import Quantity


def margin(sweep: Table, layer: Row, probe: str = "plain") -> Quantity:
    """How far a probe's held-out AUROC is above the 95th percentile of that layer's null."""
    return sweep.loc[layer, f"{probe}_auroc"] - sweep.loc[layer, "null_auroc_p95"]


def margins_by_layer(sweep: Table) -> dict[int, Quantity]:
    """What layer selection maximises."""
    return {layer: margin(sweep, layer) for layer in sweep.layers[1:]}
