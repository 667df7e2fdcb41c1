"""The ledger and its sources of evidence, joined into cases: one claim on one source."""

import os
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import pandas as pd

import steeraudit
from steeraudit.errors import InputError, Unavailable
from steeraudit.evidence import recorded
from steeraudit.evidence.derived import printed_table
from steeraudit.evidence.measured import Measured
from steeraudit.evidence.recorded import Recording
from steeraudit.evidence.table import Table
from steeraudit.evidence.view import Evidence
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.lab.profiles import default_profile, includes, smallest_profile
from steeraudit.ledger.claim import Claim, EvidenceKind
from steeraudit.ledger.loader import load_ledger
from steeraudit.ledger.noise import read_noise
from steeraudit.ledger.verdicts import Outcome
from steeraudit.models.catalog import MODELS
from steeraudit.plugin import options, share
from steeraudit.plugin.run import Run
from steeraudit.report.results import Result


@dataclass(frozen=True)
class Case:
    """One test. A recorded case has no ``recording`` if none holds its tables."""

    claim: Claim
    kind: EvidenceKind
    recording: Recording | None = None

    @property
    def id(self) -> str:
        return f"{self.claim.id}-{self.kind}" + (f"-{self.recording.name}" if self.recording else "")

    @property
    def jobs(self) -> list[Job]:
        """What has to be computed."""
        return _computable(self.claim) if self.kind == "measured" and not self.claim.not_checkable else []

    @property
    def files(self) -> tuple[str, ...]:
        """The datasets that the test reads itself."""
        direct = self.kind == "measured" and not (self.claim.models or self.claim.not_checkable)
        return self.claim.datasets if direct else ()

    @cached_property
    def profile(self) -> str:
        """The first profile that runs it."""
        return "small" if self.files else smallest_profile(self.jobs)


class Audit:
    """Built from files alone, so the controller and every worker see the same cases."""

    def __init__(self, run: Run) -> None:
        config = self.config = run.config
        self.lab = run.lab
        self.profile: str = config.option.profile or default_profile(self.lab.device)
        folder = options.ledger_folder(config)
        self.ledger = load_ledger(folder)
        self.claims = [claim for claims in self.ledger.values() for claim in claims]
        for path in self.ledger:
            if not module_of(path).exists():
                raise InputError(f"{path}: no test checks these claims; write {module_of(path).name} beside it")
        self._by_id = {claim.id: claim for claim in self.claims}
        self._printed = [claim for claim in self.claims if not claim.stored]
        noise_file = options.configured_path(config, "steeraudit_noise")
        self.noise = read_noise(noise_file) if noise_file and noise_file.exists() else {}
        brought = [(config.invocation_params.dir / name).resolve() for name in config.option.evidence]
        by_folder = self._read_recordings(brought)
        self.recordings, self._brought = list(by_folder.values()), [by_folder[f] for f in dict.fromkeys(brought)]
        self.measured = Measured(self.lab, self.noise, config.option.remeasure_noise)
        self.share = share.Share(config.option.only)
        place = shlex.quote(os.path.relpath(folder, config.invocation_params.dir))
        installed = folder.is_relative_to(Path(steeraudit.__file__).resolve().parent)
        program = "steeraudit audit" if installed else f"pytest {place}"
        self._command = f"{program} {options.value_options(config)}".strip()

    @cached_property
    def jobs(self) -> set[Job]:
        """Every table that the ledger declares."""
        return {job for claim in self.claims if not claim.not_checkable for job in claim.jobs}

    @property
    def left_out(self) -> list[str]:
        """The conflicts that merged recordings were made without."""
        return [f"The merged evidence {r.name} leaves out {line}" for r in self.recordings for line in r.left_out]

    def cases(self, claim: Claim) -> Iterator[Case]:
        """A case for each kind of evidence, and for each recording that has the claim's tables."""
        for kind in claim.evidence:
            on_record = kind == "recorded" and not claim.not_checkable
            holders = [r for r in self.recordings if on_record and all(map(r.has, _computable(claim)))]
            yield from [Case(claim, kind, recording) for recording in holders] or [Case(claim, kind)]
        if "measured" in claim.evidence and "recorded" not in claim.evidence and (jobs := Case(claim, "measured").jobs):
            # Tables that the user brings stand in for measuring here, unless they are the claim's own source.
            brought = (r for r in self._brought if not r.provenance.original and all(map(r.has, jobs)))
            yield from (Case(claim, "recorded", recording) for recording in brought)

    def in_profile(self, case: Case) -> bool:
        return includes(self.profile, case.profile)

    def evidence(self, case: Case) -> Evidence:
        """What the case's test may read. Raises ``Unavailable`` if the case is not to be run."""
        claim = case.claim
        if not self.in_profile(case):
            model = MODELS.get(claim.largest_model)
            work = "the longer work" if model and model.profile != case.profile else "work"
            remedy = f"Run: {self._command} --profile {case.profile} (add --plan to see its cost)"
            raise Unavailable(f"{work} on {claim.largest_model} is outside the {self.profile} profile", remedy)
        tables: Callable[[Job], Table] = self.measured.table
        if not all(job in self.share for job in case.jobs):
            for job in filter(self.share.__contains__, case.jobs):
                tables(job)  # no other machine will
            raise Unavailable("it also needs tables outside --only", share.REMEDY)
        if case.recording:
            tables = case.recording.table
        elif case.kind == "recorded":
            raise Unavailable("no recorded tables have the experiment", recorded.REMEDY)
        elif case.kind == "derived":
            tables = partial(printed_table, self._printed, claim)
        return Evidence(claim, case.kind, tables, self._file, self._by_id)

    def result(self, case: Case, outcome: Outcome) -> Result:
        """An outcome with all that a reader needs to understand and repeat it."""
        claim, profile = case.claim, case.profile
        return Result(
            id=claim.id,
            evidence=case.kind,
            verdict=outcome.verdict,
            published=claim.published,
            observed=outcome.observed,
            tolerance=outcome.tolerance,
            reason=outcome.reason,
            tolerance_parts=dict(outcome.parts),
            details=dict(outcome.details),
            says=claim.says,
            section=claim.section,
            stored=claim.stored,
            beside=claim.beside,
            models=list(claim.models),
            recording=case.recording.name if case.recording else None,
            profile=profile,
            rerun=f"{self._command} --profile {profile} -k {case.id}",
        )

    def _file(self, name: str) -> pd.DataFrame:
        self.lab.supplies.dataset_digest(name)
        return self.lab.supplies.datasets.frame(name)

    def _read_recordings(self, brought: list[Path]) -> dict[Path, Recording]:
        committed = options.configured_path(self.config, "steeraudit_recorded")
        folders = sorted(path.resolve() for path in committed.glob("*") if path.is_dir()) if committed else []
        recordings = {folder: Recording(folder, self.noise) for folder in dict.fromkeys([*folders, *brought])}
        names = [recording.name for recording in recordings.values()]
        if len(set(names)) < len(names):
            raise InputError(f"two folders of recorded evidence are named {max(names, key=names.count)}")
        return recordings


def _computable(claim: Claim) -> list[Job]:
    return [job for job in claim.jobs if EXPERIMENTS[job.experiment].run]


def module_of(claim_file: Path) -> Path:
    """``scale.yaml`` is checked by ``test_scale.py``."""
    return claim_file.with_name(f"test_{claim_file.stem}.py")
