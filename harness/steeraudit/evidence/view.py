"""The ``evidence`` fixture: what one claim's test may look at."""

import math
import statistics
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from steeraudit.evidence.table import Table
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.lab.lab import settings_of
from steeraudit.ledger.claim import Claim, EvidenceKind
from steeraudit.ledger.quantity import SAMPLING_ERROR, STANDARD_ERRORS, Quantity
from steeraudit.stats.counts import Count

_REPETITIONS = 200


@dataclass(frozen=True)
class Evidence:
    """One kind of evidence on one claim.

    Each experiment is a method: ``evidence.geometry(model, dataset)`` is its ``Table``. The model, the
    dataset and the part default to the claim's.
    """

    claim: Claim
    kind: EvidenceKind
    _tables: Callable[[Job], Table]
    _files: Callable[[str], pd.DataFrame]
    _ledger: Mapping[str, Claim]

    def __getattr__(self, name: str) -> Callable[..., Table]:
        if name not in EXPERIMENTS:
            raise AttributeError(name)
        return partial(self.table, name)

    def table(
        self, experiment: str, model: str | None = None, dataset: str | None = None, part: str | None = None
    ) -> Table:
        """Any table that the claim declares. Profiles and ``--plan`` rely on those declarations."""
        job = self._job(experiment, model, dataset, part)
        if job not in self.claim.jobs:
            raise LookupError(f"{self.claim.id} does not declare the {job}")
        if self.kind == "simulated" and job.model:
            raise LookupError(f"the {job} is not a simulation")
        return self._tables(job)

    def cell(self) -> Quantity:
        """The one cell that the claim's own fields name."""
        if self.claim.cell is None:
            raise LookupError(f"{self.claim.id} does not name one row and column of one experiment")
        return self.table(self.claim.experiments[0]).loc[self.claim.cell]

    def settings(
        self, experiment: str, model: str | None = None, dataset: str | None = None, part: str | None = None
    ) -> Any:
        """What the experiment really runs with."""
        return settings_of(self._job(experiment, model, dataset, part))

    def dataset(self, name: str) -> pd.DataFrame:
        """Measured: a whole dataset file, for a claim that names datasets and no model."""
        self._require("measured")
        if self.claim.models or name not in self.claim.datasets:
            raise LookupError(f"{self.claim.id} is not a claim about the file {name}")
        return self._files(name)

    def printed(self, claim_id: str, end: int = 0) -> Quantity:
        """Derived: the number that another claim prints. ``end=1`` is the high end of a range."""
        number = self._source(claim_id).numbers()[end]
        return Quantity(number.value, {"rounding of the inputs": number.tolerance})

    def printed_count(self, claim_id: str) -> Count:
        """Derived: the count that another claim prints."""
        return self._source(claim_id).count()

    def rng(self) -> np.random.Generator:
        """A generator seeded by the claim's id, so that no seed is picked."""
        return np.random.default_rng(zlib.crc32(self.claim.id.encode()))

    def simulate(self, trial: Callable[[np.random.Generator], float]) -> Quantity:
        """Simulated: the mean of many trials, with its sampling error."""
        self._require("simulated")
        rng = self.rng()
        values = [float(trial(rng)) for _ in range(_REPETITIONS)]
        error = statistics.stdev(values) / math.sqrt(len(values))
        return Quantity(statistics.fmean(values), {SAMPLING_ERROR: STANDARD_ERRORS * error})

    def _source(self, claim_id: str) -> Claim:
        self._require("derived")
        source = self._ledger[claim_id]
        if source.stored or source.id == self.claim.id:
            raise LookupError(f"{claim_id} cannot be evidence on {self.claim.id}")
        return source

    def _job(self, experiment: str, model: str | None, dataset: str | None, part: str | None) -> Job:
        if EXPERIMENTS[experiment].simulation:
            return Job(experiment)
        claim = self.claim
        part = (part or "+".join(claim.parts)) if EXPERIMENTS[experiment].in_parts else ""
        return Job(experiment, model or "+".join(claim.models), dataset or "+".join(claim.datasets), part)

    def _require(self, kind: EvidenceKind) -> None:
        if self.kind != kind:
            raise LookupError(f"this is {self.kind} evidence, not {kind}")
