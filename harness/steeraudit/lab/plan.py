"""What a list of jobs would download and cost, found without downloading or running any of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from steeraudit.data.catalog import DATASETS, OWN_DATASETS, PinnedDataset
from steeraudit.errors import InputError, Unavailable
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.experiments.protocol import Settings
from steeraudit.lab.lab import Lab, datasets_of, settings_of
from steeraudit.models import checkpoints
from steeraudit.models.catalog import MODELS

_SHARE_OF_PEAK = 0.7  # of the matrix-product rate; extraction reaches about this on a CPU
_LOADED_A_SECOND = 3e8  # parameters
_STATISTICS_SECONDS = 5e-5  # a job, for each block and unit of width
_VOCABULARY = 50_000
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


def make_plan(lab: Lab, jobs: Sequence[Job], files: Sequence[str]) -> Plan:
    """``files`` are datasets that claims read themselves. Estimates assume the named models' sizes."""
    plan, supplies = Plan(), lab.supplies
    paid: set[object] = set()  # loads and activations that an earlier step gives
    for job in jobs:
        location, named = supplies.location(job.model), MODELS[job.model]
        try:
            wanted = [f"{name}.csv" for name in datasets_of(job) if not supplies.datasets.is_at_hand(name)]
            folder = checkpoints.find_folder(location)
            checkpoint = folder and checkpoints.identify(location, folder, supplies.store)
        except (Unavailable, InputError) as error:
            plan.steps.append(Step(job, "cannot run", obstacle=str(error)))
            continue
        plan.downloads += wanted
        if not checkpoint:
            plan.downloads.append(f"{location} (at least {2 * named.parameters / 1e9:.1f} GB)")
        dtype = job.dtype or lab.dtype
        on_concept = EXPERIMENTS[job.experiment].concept
        passes = {(job.model, dtype, name, settings_of(job).cap): name for name in datasets_of(job) if not on_concept}
        if checkpoint and lab.stored_records(job, checkpoint):
            plan.steps.append(Step(job, "cached"))
        else:
            operations = sum(_operations(job, name) for key, name in passes.items() if key not in paid)
            operations += _steering_operations(job) if job.part else 0
            operations += 2 * named.parameters * settings_of(job).forward_tokens() if on_concept else 0
            seconds = operations / (_SHARE_OF_PEAK * _rate(lab.device, dtype))
            seconds += _STATISTICS_SECONDS * named.blocks * named.width
            seconds += named.parameters / _LOADED_A_SECOND * ((job.model, dtype) not in paid)
            paid.add((job.model, dtype))
            # Loading into float32 also maps the half-precision file.
            memory = named.parameters * (6 if dtype == "float32" else 2) + _INTERPRETER_BYTES
            plan.steps.append(Step(job, "to run", seconds, memory))
        paid |= set(passes)
    if not supplies.datasets.supplied:
        plan.downloads += [f"{name}.csv" for name in files if not supplies.datasets.is_at_hand(name)]
    plan.downloads = list(dict.fromkeys(plan.downloads))
    return plan


def _operations(job: Job, dataset: str) -> float:
    """A block has about 12 d^2 weights, and each costs a multiplication and an addition a token."""
    named, settings, pinned = MODELS[job.model], settings_of(job), _size(dataset)
    tokens = pinned.prefixes * min(pinned.rows, settings.cap) / min(pinned.rows, Settings.cap)
    whole_file = settings.cap > 10 * Settings.cap  # read at one layer, and sharing about half of its tokens
    blocks = (settings.layer or named.blocks) / 2 if whole_file else named.blocks
    return float(24 * blocks * named.width**2 * tokens)


def _steering_operations(job: Job) -> float:
    """Each seed's pairs go through the lower blocks once, and through the rest and the head once a push."""
    named, settings = MODELS[job.model], settings_of(job)
    tokens = settings.pairs * _size(job.dataset).prefixes / Settings.cap  # a pair is about as long as a statement
    block, head = 24 * named.width**2 * tokens, 2 * _VOCABULARY * named.width * 1.5 * settings.pairs
    lower = min(settings.seeds, settings.scores() / 2) * settings.layer * block
    return float(lower + settings.scores() * ((named.blocks - settings.layer) * block + head))


def _size(dataset: str) -> PinnedDataset:
    """Of a user's file, a guess: a statement a line, and four bytes a token."""
    if dataset in DATASETS:
        return DATASETS[dataset]
    content = OWN_DATASETS[dataset].files[0].read_bytes()
    rows = max(1, content.count(b"\n"))
    return PinnedDataset("", rows, len(content) // 4 * min(rows, Settings.cap) // rows)


@cache
def _rate(device: str, dtype: str) -> float:
    from steeraudit.models.kernels import product_rate  # imports torch, which a cached plan does not need

    return product_rate(device, dtype)
