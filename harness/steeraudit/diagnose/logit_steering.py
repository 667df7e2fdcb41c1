"""``steeraudit.logit``."""

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path

from steeraudit.data.concept import Concept, concept_of, read_concept
from steeraudit.diagnose import logit_defaults as defaults
from steeraudit.diagnose.logit_result import LogitResult
from steeraudit.diagnose.logit_sampling import measure
from steeraudit.diagnose.subject import model_facts
from steeraudit.errors import InputError
from steeraudit.experiments.logit.protocol import SamplingSettings
from steeraudit.lab.opening import open_model
from steeraudit.progress import Progress


def logit(
    model: str | PathLike[str],
    concept: str | PathLike[str] | Mapping[str, str | Sequence[str]],
    *,
    seeds: int = defaults.SEEDS,
    tokens: int = defaults.TOKENS,
    k: int = defaults.K,
    alpha: float = defaults.ALPHA,
    device: str | None = None,
    dtype: str = "float32",
    progress: Progress | None = None,
) -> LogitResult:
    """Whether a sparse offset on the logits of ``model`` brings its texts to a concept, and what else explains that.

    ``concept`` is a YAML file, or a mapping of the same fields. The offset is ``alpha`` times the ``k`` highest
    coordinates of its contrast. Each prompt and arm gets ``seeds`` texts of ``tokens`` tokens.
    """
    if isinstance(concept, str | PathLike):
        name, given = Path(concept).stem, read_concept(Path(concept))
    else:
        name, given = "concept", concept_of(concept)
    settings = SamplingSettings(k=k, alpha=float(alpha), tokens=tokens, start=defaults.START, seeds=seeds)
    _check(given, settings)
    with open_model(fspath(model), device, dtype, progress or Progress()) as opened:
        return LogitResult(model_facts(opened), name, given, settings, **measure(opened, given, settings))


def _check(concept: Concept, settings: SamplingSettings) -> None:
    prompts, (weakest, strongest) = len(concept.prompts), defaults.ALPHAS
    if both := [sentence for sentence in concept.targets if sentence in concept.neutrals]:
        raise InputError(f"{both[0][:60]!r} is both a target and a neutral. The offset comes from their difference")
    if prompts > defaults.MAX_PROMPTS:
        raise InputError(f"the concept has {prompts:,} prompts, and may have {defaults.MAX_PROMPTS}")
    if not 1 <= settings.seeds <= defaults.MAX_SEEDS:
        raise InputError(f"seeds must be 1 to {defaults.MAX_SEEDS:,}, not {settings.seeds:,}")
    if settings.tokens <= settings.start:
        raise InputError(f"tokens must be above {settings.start}, as the first {settings.start} are not steered")
    if (total := settings.seeds * settings.tokens * prompts) > defaults.MAX_TOKENS_AN_ARM:
        raise InputError(f"seeds x tokens x prompts is {total:,}, and may be {defaults.MAX_TOKENS_AN_ARM:,}")
    if settings.k < 1:
        raise InputError(f"k must be 1 or more, not {settings.k:,}")
    if not weakest <= settings.alpha <= strongest:
        raise InputError(f"alpha must be {weakest:g} to {strongest:g}, not {settings.alpha:g}")
