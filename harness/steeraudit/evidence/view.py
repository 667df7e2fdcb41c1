"""The ``evidence`` fixture: what one claim's test may look at."""

import math
import statistics
import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from steeraudit.evidence.table import Table
from steeraudit.experiments.experiment import Job
from steeraudit.ledger.claim import Claim, EvidenceKind
from steeraudit.ledger.quantity import Quantity

_REPETITIONS = 200
_STANDARD_ERRORS = 4  # a right claim then fails about once in 10,000


@dataclass(frozen=True)
class Evidence:
    """One kind of evidence on one claim."""

    claim: Claim
    kind: EvidenceKind
    _tables: Callable[[Job], Table] | None

    def layer_sweep(self, model: str, dataset: str) -> Table:
        """Held-out probe scores and the null, by layer."""
        return self.table(Job("layer_sweep", model, dataset))

    def table(self, job: Job) -> Table:
        """Any table that the claim declares. Profiles and ``--plan`` rely on those declarations."""
        if self._tables is None:
            raise LookupError(f"{self.kind} evidence has no tables")
        if job not in self.claim.jobs:
            raise LookupError(f"{self.claim.id} does not declare the {job}")
        return self._tables(job)

    def simulate(self, trial: Callable[[np.random.Generator], float]) -> Quantity:
        """The mean of many trials, with its sampling error. The claim's id is the seed: none is picked."""
        if self.kind != "simulated":
            raise LookupError(f"a simulation is not {self.kind} evidence")
        rng = np.random.default_rng(zlib.crc32(self.claim.id.encode()))
        values = [float(trial(rng)) for _ in range(_REPETITIONS)]
        error = statistics.stdev(values) / math.sqrt(len(values))
        return Quantity(statistics.fmean(values), {"sampling error": _STANDARD_ERRORS * error})
