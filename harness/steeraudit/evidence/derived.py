"""Derived evidence: tables made of the numbers that the post prints, with their rounding."""

from collections.abc import Iterable

from steeraudit.evidence.table import Cell, Table
from steeraudit.experiments.experiment import Job
from steeraudit.ledger.claim import Claim
from steeraudit.ledger.quantity import Quantity, printed


def printed_table(claims: Iterable[Claim], under_test: Claim, job: Job) -> Table:
    """The cells that other claims print, each at its finest precision.

    A claim prints a cell if it is a value that names one cell of one table, and is not itself derived.
    """
    cells: dict[Cell, Quantity] = {}
    for claim in claims:
        if claim.stored or claim.kind != "value" or claim.not_checkable or claim.id == under_test.id:
            continue
        if claim.evidence != ("derived",) and claim.jobs == [job] and (cell := claim.cell):
            number = printed(claim.published, hedged=claim.hedged, part="rounding of the inputs")
            cells[cell] = min(number, cells.get(cell, number), key=lambda quantity: quantity.tolerance)
    return Table(job, cells)
