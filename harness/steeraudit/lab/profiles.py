"""Profiles: how much is measured. Each includes the ones before it."""

from collections.abc import Iterable

from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.models.catalog import MODELS

PROFILES = ("offline", "small", "medium", "full")


def default_profile(device: str) -> str:
    """What runs when no profile is named."""
    return "full" if device == "cuda" else "small"


def smallest_profile(jobs: Iterable[Job]) -> str:
    """The first profile that measures all of ``jobs``."""
    needed = ("full" if _is_long(job) else MODELS[job.model].profile for job in jobs)
    return max(needed, key=PROFILES.index, default="offline")


def includes(profile: str, other: str) -> bool:
    """Whether ``profile`` runs all that ``other`` does."""
    return PROFILES.index(profile) >= PROFILES.index(other)


def _is_long(job: Job) -> bool:
    """The pooled law reads 31,964 statements, a steering cell scores hundreds of pushes, and sampling is slow."""
    if EXPERIMENTS[job.experiment].concept:
        return job.model != "pythia-70m"
    return job.experiment == "shuffled_pooled" or (bool(job.part) and not job.part.endswith("-short"))
