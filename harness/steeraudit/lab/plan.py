"""What a list of jobs would download and cost, found without downloading or running any of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from steeraudit.errors import Unavailable
from steeraudit.experiments.experiment import Job
from steeraudit.lab.lab import Lab
from steeraudit.models import checkpoints
from steeraudit.models.catalog import MODELS

_SHARE_OF_PEAK = 0.7  # of the matrix-product rate; extraction reaches about this on a CPU
_LOADED_A_SECOND = 3e8  # parameters
_INTERPRETER_BYTES = 0.8e9


@dataclass(frozen=True)
class Step:
    """A job whose ``state`` is "cached", "to run", or "cannot run" because of ``obstacle``."""

    job: Job
    state: str
    seconds: float = 0.0
    bytes: float = 0.0
    obstacle: str = ""


@dataclass
class Plan:
    steps: list[Step] = field(default_factory=list)
    downloads: list[str] = field(default_factory=list)


def make_plan(lab: Lab, jobs: Sequence[Job]) -> Plan:
    """Estimates assume the named model's size, also for a checkpoint that stands in for it."""
    plan, supplies = Plan(), lab.supplies
    loaded = set()
    for job in jobs:
        location = supplies.location(job.model)
        try:
            dataset_at_hand = supplies.datasets.is_at_hand(job.dataset)
            folder = checkpoints.find_folder(location)
            checkpoint = folder and checkpoints.identify(location, folder, supplies.store)
        except Unavailable as error:
            plan.steps.append(Step(job, "cannot run", obstacle=str(error)))
            continue
        named = MODELS[job.model]
        if not dataset_at_hand:
            plan.downloads.append(f"{job.dataset}.csv")
        if not checkpoint:
            plan.downloads.append(f"{location} (at least {2 * named.parameters / 1e9:.1f} GB)")
        elif lab.is_stored(job, checkpoint):
            plan.steps.append(Step(job, "cached"))
            continue
        dtype = job.dtype or lab.dtype
        # A block has about 12 d^2 weights, and each costs a multiplication and an addition a token.
        operations = 24 * named.blocks * named.width**2 * supplies.datasets.catalog[job.dataset].prefixes
        seconds = operations / (_SHARE_OF_PEAK * _rate(lab.device, dtype))
        if (job.model, dtype) not in loaded:
            loaded.add((job.model, dtype))
            seconds += named.parameters / _LOADED_A_SECOND
        # Loading into float32 also maps the half-precision file.
        memory = named.parameters * (6 if dtype == "float32" else 2) + _INTERPRETER_BYTES
        plan.steps.append(Step(job, "to run", seconds, memory))
    plan.downloads = list(dict.fromkeys(plan.downloads))
    return plan


@cache
def _rate(device: str, dtype: str) -> float:
    from steeraudit.models.kernels import product_rate  # imports torch, which a cached plan does not need

    return product_rate(device, dtype)
