"""``--only``: one machine's share of a long audit."""

from collections.abc import Sequence

from steeraudit.errors import InputError
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.ledger.claim import suggestion
from steeraudit.models.catalog import MODELS

REMEDY = "Join the exports of all shares with `steeraudit merge`, and pass that with --evidence"


class Share:
    """The jobs of any of the named models and any of the named experiments. No names of a kind means all."""

    def __init__(self, options: Sequence[str]) -> None:
        names = {name.strip() for option in options for name in option.split(",")}
        for name in names - {*MODELS, *EXPERIMENTS}:
            raise InputError(f"--only: {name!r} is no model or experiment{suggestion(name, [*MODELS, *EXPERIMENTS])}")
        self.is_all = not names
        self._models, self._experiments = (names.intersection(known) or set(known) for known in (MODELS, EXPERIMENTS))

    def __contains__(self, job: Job) -> bool:
        return job.model in self._models and job.experiment in self._experiments
