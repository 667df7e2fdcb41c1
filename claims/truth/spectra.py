"""What the sections on the rogue dimension read off a geometry table."""

from steeraudit.evidence.table import Table
from steeraudit.experiments.experiment import Row
from steeraudit.ledger.quantity import Quantity

# The only thresholds that the post gives for the signature of a rogue dimension.
_PARTICIPATION_RATIO = 1.05
_ALIGNMENT = 0.8


def dominance(geometry: Table, layer: Row) -> Quantity:
    """Positive where the participation ratio is within 0.05 of 1."""
    return _PARTICIPATION_RATIO - geometry.loc[layer, "participation_ratio"]


def capture(geometry: Table, layer: Row) -> Quantity:
    """Positive where the cosine of the mass-mean direction with the top axis is above 0.8."""
    return geometry.loc[layer, "cos_theta_v1"] - _ALIGNMENT


def undominated(geometry: Table) -> dict[str, Quantity]:
    """Margins that are all positive if no layer above the embedding has a rogue dimension."""
    return {f"layer {layer}": -dominance(geometry, layer) for layer in geometry.layers[1:]}


def spread(geometry: Table, layer: int) -> Quantity:
    """The within-class standard deviation along the mass-mean direction."""
    return geometry.loc[layer, "class_gap"] / geometry.loc[layer, "dprime_mass_mean"]
