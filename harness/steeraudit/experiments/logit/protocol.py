"""Settings that the logit experiments share. Defaults are those of ntrillard's post and code."""

from dataclasses import dataclass

BEACH = "The waves crashed gently on the beach"
TOWN = "The sun rose over the quiet town"

FRESH_SEEDS = 120
"""Four times the post's 30, so that our sampling error is the small part. Even a rate of 2/30 then has 80% power."""


@dataclass(frozen=True)
class OffsetSettings:
    """The reference offset d is ``alpha`` times the ``k`` highest coordinates of the contrast."""

    arms: tuple[str, ...] = ()
    k: int = 200
    alpha: float = 2.0

    def forward_tokens(self) -> int:
        """About how many tokens the model reads or writes, for the plan's estimate."""
        return 100


@dataclass(frozen=True)
class SamplingSettings(OffsetSettings):
    """Each arm is sampled with seeds 0 to ``seeds`` - 1. The post used the first ``post_seeds``."""

    prompt: str = BEACH
    tokens: int = 120
    start: int = 20
    top_p: float = 0.9
    seeds: int = FRESH_SEEDS
    post_seeds: int = 30

    def forward_tokens(self) -> int:
        return self.seeds * (self.start + len(self.arms) * (self.tokens - self.start))
