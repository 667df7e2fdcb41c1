"""All that ``logit`` needs of the model, as one entry of the store, so that a rerun loads nothing."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import pandas as pd

from steeraudit.data.concept import Concept
from steeraudit.diagnose.subject import naming
from steeraudit.errors import InputError
from steeraudit.experiments.logit.arms import Arms
from steeraudit.experiments.logit.offsets import Offsets
from steeraudit.experiments.logit.protocol import SamplingSettings
from steeraudit.experiments.logit.vectors import held_out_words
from steeraudit.lab.keys import code_digest, table_key
from steeraudit.lab.stored_model import StoredModel
from steeraudit.store import digest

UNSTEERED, STEERED, ZEROED = "unsteered", "steered", "held-out zeroed"
CONTROLS = {  # with the audit's names for them
    "random": "magmatch{k}",
    "shuffled": "shuffle{k}",
    "random, equal KL": "kl_magmatch{k}",
    "shuffled, equal KL": "kl_shuffle{k}",
}
_ARMS = {UNSTEERED: "none", STEERED: "top{k}", ZEROED: "minus_held_out", **CONTROLS}


def measure(model: StoredModel, concept: Concept, settings: SamplingSettings) -> dict[str, pd.DataFrame]:
    """The tables ``samples``, ``doses``, ``boosted`` and ``words``."""
    key = table_key(model.key, "logit", settings, [digest(msgspec.to_builtins(concept))])
    stored = model.store.once(
        {**key, "command": code_digest(Path(__file__))},
        lambda: {name: _columns(table) for name, table in _tables(model, concept, settings).items()},
    )
    return {name: pd.DataFrame(columns).fillna(np.nan) for name, columns in stored.items()}


def _tables(model: StoredModel, concept: Concept, settings: SamplingSettings) -> dict[str, pd.DataFrame]:
    _check_lengths(model, concept, settings.tokens)
    offsets = Offsets(model, concept, settings)
    if settings.k > (vocabulary := len(offsets.contrast)):
        raise InputError(f"k is {settings.k:,}, and the vocabulary of {model.name} has {vocabulary:,} tokens")
    names = {arm.format(k=settings.k): name for name, arm in _ARMS.items() if name != ZEROED or len(offsets.leaked)}
    samples, doses = [], []
    for number, prompt in enumerate(concept.prompts, start=1):
        model.progress.say(f"prompt {number} of {len(concept.prompts)}")
        arms = Arms(model, concept, replace(settings, arms=tuple(names), prompt=prompt))
        table = arms.table().drop(columns=["rank", "cosine"])
        table["steered_rank"] = table["steered_rank"].where(table["steered_rank"] < vocabulary)
        samples.append(table.assign(arm=table["arm"].map(names), prompt=number)[["prompt", *table]])
        doses += [(number, name, arms.divergence_at_start(arm)) for arm, name in names.items()]
    boosted = {
        "place": range(1, settings.k + 1),
        "token": offsets.boosted,
        "text": offsets.boosted_texts,
        "offset": offsets.reference[offsets.boosted],
        "held_out": np.isin(offsets.boosted, offsets.leaked).astype(int),
        "padding": [int(not text) for text in offsets.boosted_texts],
    }
    return {
        "samples": pd.concat(samples),
        "doses": pd.DataFrame(doses, columns=["prompt", "arm", "kl_at_start"]),
        "boosted": pd.DataFrame(boosted),
        "words": held_out_words(model, concept, settings).drop(columns="boosted"),
    }


def _check_lengths(model: StoredModel, concept: Concept, tokens: int) -> None:
    """Name a text that is too long before any is sampled."""
    for noun, sentences in (("target", concept.targets), ("neutral", concept.neutrals)):
        with naming("the concept", noun):
            model.token_counts(sentences)
    with naming("the concept", "prompt"):
        counts = model.token_counts(concept.prompts)
    if (context := model.network().context) and max(counts) + tokens > context:
        raise InputError(
            f"prompt {np.argmax(counts) + 1} has {max(counts):,} tokens and {tokens:,} are to follow, but the model "
            f"takes {context:,}. Shorten it, or ask for fewer tokens"
        )


def _columns(table: pd.DataFrame) -> dict[str, list[Any]]:
    """As JSON, which has no NaN."""
    return {name: [None if pd.isna(value) else value for value in table[name].tolist()] for name in table.columns}
