"""The post's seven groups of results, and the controls that it lacks. Each has its own prompt and budget.

Every group gets an unsteered arm, though the post's first three have none.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from steeraudit.data.concept import Concept
from steeraudit.experiments.experiment import Experiment, Model
from steeraudit.experiments.logit.arms import SAMPLE_COLUMNS, Arms
from steeraudit.experiments.logit.protocol import BEACH, FRESH_SEEDS, TOWN, SamplingSettings
from steeraudit.stats.contrast import NORMALIZATIONS

PROBES = ("lex", "sem", "unr")
PROMPTS = {"beach": BEACH, "town": TOWN}
_POSTS_MODEL = "qwen2-1.5b"


def sampled_arms(model: Model, concept: Concept, settings: SamplingSettings) -> pd.DataFrame:
    """One row an arm and seed, scored on the held-out words."""
    return Arms(model, concept, settings).table()


def lexical(model: Model, concept: Concept, settings: SamplingSettings) -> pd.DataFrame:
    """The same texts scored on boosted, related and unrelated words. The post counts ``hit`` here, unfiltered."""
    arms = Arms(model, concept, settings)
    return pd.concat([arms.table(probe).assign(probe=probe) for probe in PROBES], ignore_index=True)


@dataclass(frozen=True)
class EachPrompt(SamplingSettings):
    def forward_tokens(self) -> int:
        return len(PROMPTS) * super().forward_tokens()


def generalization(model: Model, concept: Concept, settings: EachPrompt) -> pd.DataFrame:
    """Test A for one concept, whose own reference sets the dose."""
    tables = {name: sampled_arms(model, concept, replace(settings, prompt=text)) for name, text in PROMPTS.items()}
    return pd.concat([table.assign(prompt=name) for name, table in tables.items()], ignore_index=True)


def tops(*sizes: int) -> tuple[str, ...]:
    return tuple(f"top{k}" for k in sizes)


def blends(k: int, *percents: int) -> tuple[str, ...]:
    return tuple(f"top{k}_l{percent:03}" for percent in percents)


def _group(
    name: str,
    arms: tuple[str, ...],
    run: Callable[..., pd.DataFrame] = sampled_arms,
    by: tuple[str, ...] = (),
    kind: type[SamplingSettings] = SamplingSettings,
    **fields: Any,
) -> Experiment:
    usual = kind(arms=("none", *arms), **fields)

    def settings(model: str, dataset: str) -> SamplingSettings:
        """Fewer seeds save time in a replication. The post's own claims always get the full number."""
        return replace(usual, seeds=FRESH_SEEDS) if model == _POSTS_MODEL else usual

    return Experiment(name, run, settings, (*by, "arm", "seed"), SAMPLE_COLUMNS, ("text",), concept=True, sampled=True)


_SHORT: dict[str, Any] = {"prompt": TOWN, "tokens": 40}
PILOT_SIZES = (25, 50, 75, 100, 125, 150, 175, 200, 225, 250, 300, 400, 500)

K_WINDOW = _group("k_window", tops(150, 200, 250))
LAMBDA_SURFACE = _group("lambda_surface", blends(200, 0, 25, 50, 75, 100))
PILOT = _group(  # the edges of the window, and the other K of the surface
    "pilot",
    (*tops(*PILOT_SIZES), *(arm for k in (100, 200, 500) for arm in blends(k, 0, 100))),
    tokens=60,
    seeds=60,
    post_seeds=4,
)
FACTORIAL = _group(
    "factorial",
    (
        *(f"{name}_{mask}" for name in NORMALIZATIONS for mask in ("all", *tops(25, 50, 200))),
        *("rand200", "magmatch200", "shuffle200", "equal200", "top200_l100"),
    ),
    seeds=30,
    post_seeds=6,
)
LEXICAL = _group("lexical", tops(200), lexical, ("probe",))
ADAPTIVE = _group("adaptive", ("top200", "z_top200", "dyn_self"))  # the post's DYN PREFIX is z_top200
ABLATION = _group(  # Test D. Test C is its first three seeds
    "ablation", (*tops(1, 5, 10, 20, 50, 200), "minus_largest", "minus_random", "rand50", "shuffle50"), **_SHORT
)
GENERALIZATION = _group(
    "generalization",
    tops(100, 150, 200, 250, 300),
    generalization,
    ("prompt",),
    EachPrompt,
    tokens=40,
    seeds=30,
    post_seeds=3,
)
CONTROLS = _group(
    "logit_controls",
    (
        *("top200", "minus_held_out", "minus_member", "reads_prefix", "shuffle200", "equal200"),
        *("kl_top50", "kl_magmatch200", "kl_top200_l100"),
    ),
    **_SHORT,
)
LONG_CONTROLS = _group("long_controls", ("top200", "minus_held_out"))
