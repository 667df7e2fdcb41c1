"""Derived evidence: tables made of the numbers that the post prints, with their rounding."""

from collections.abc import Iterable

from steeraudit.evidence.table import Cell, Table
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.ledger.claim import Claim
from steeraudit.ledger.quantity import Quantity, printed
from steeraudit.models.catalog import MODELS


def printed_table(claims: Iterable[Claim], under_test: Claim, job: Job) -> Table:
    """The cells that other claims print, each at its finest precision.

    A claim prints a cell if it names one layer and column of one table, and can be measured.
    """
    cells: dict[Cell, Quantity] = {}
    for claim in claims:
        if claim.stored or claim.kind != "value" or claim.not_checkable or claim.id == under_test.id:
            continue
        if claim.layer is not None and claim.column and "measured" in claim.evidence and claim.jobs == [job]:
            number = printed(claim.published, hedged=claim.hedged, part="rounding of the inputs")
            cell = claim.layer, claim.column
            cells[cell] = min(number, cells.get(cell, number), key=lambda quantity: quantity.tolerance)
    return Table(cells, EXPERIMENTS[job.experiment].columns, range(MODELS[job.model].blocks + 1))
