"""What the sections on massive activations, their droppers and shrinkage share. Layers are of pythia-2.8b."""

from collections.abc import Iterable

from steeraudit.evidence.table import Table
from steeraudit.ledger.claim import Claim
from steeraudit.ledger.quantity import Quantity

PROBED = range(8, 29, 4)
"""The rows of the post's table of refits, and so what it means by every layer measured."""

SHALLOW = range(8, 21, 4)
"""Those of them at which whitening alone stays inside the null."""

MASSIVE = range(3, 31)
"""Where the post finds any massive coordinate."""

_COUNT_OF = {"coordinates": "n_massive", "droppers": "n_droppers"}


def furthest(claim: Claim, observed: Iterable[Quantity]) -> Quantity:
    """Of values that are all said to be one number, the one that is least like it."""
    (published,) = claim.numbers()
    return max(observed, key=lambda quantity: abs(quantity.value - published.value))


def unshared(column: str, *places: tuple[Table, int]) -> Quantity:
    """How many listed indices just one of two tables and layers has, with the noise of their counts."""
    one, other = (set(table.text(layer, column).split()) - {"none"} for table, layer in places)
    first, second = (table.loc[layer, _COUNT_OF[column]] for table, layer in places)
    return Quantity(len(one ^ other), (first - second).parts)
