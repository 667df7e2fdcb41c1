"""What can be said of the offsets without sampling. Only rounding and numerical noise move these."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import scipy

from steeraudit.data.concept import Concept
from steeraudit.data.samples import Draw, Sampling
from steeraudit.experiments.experiment import COSINE, COUNT, Column, Experiment, Model
from steeraudit.experiments.logit.groups import blends, tops
from steeraudit.experiments.logit.offsets import Offsets
from steeraudit.experiments.logit.protocol import TOWN, OffsetSettings, SamplingSettings
from steeraudit.stats.contrast import cosine, divergence, row_share


def offset_geometry(model: Model, concept: Concept, settings: OffsetSettings) -> pd.DataFrame:
    """By arm: its cosine with the reference, R_row, and how many of the reference's coordinates it zeroes.

    The other columns are the same in every row: R_row of as many random coordinates, the reference's length, and how
    many of its tokens count as hits, or are padding rows of the output head, which the protocol keeps.
    """
    offsets = Offsets(model, concept, settings)
    vectors = np.array([offsets[arm] for arm in (*settings.arms, f"rand{settings.k}")])
    # Rounded so that a share of zero is exactly that, and sets no relative noise.
    *shares, random_share = np.round(list(map(row_share, vectors, model.projected(vectors))), 9)
    return _cosines(offsets, settings).assign(
        r_row=shares,
        n_removed=(vectors[:-1, offsets.boosted] == 0).sum(axis=1),
        random_r_row=random_share,
        length=offsets.length,
        n_leaked=len(offsets.leaked),
        n_padding=offsets.boosted_texts.count(""),
    )


def other_ranking(model: Model, concept: Concept, settings: OffsetSettings) -> pd.DataFrame:
    """Cosines of arms from another normalization.

    Rounding changes which tokens two rankings share, so these move far more than ``offset_geometry``'s. A table of
    their own keeps that out of its noise.
    """
    return _cosines(Offsets(model, concept, settings), settings)


def _cosines(offsets: Offsets, settings: OffsetSettings) -> pd.DataFrame:
    cosines = [cosine(offsets[arm], offsets.reference) for arm in settings.arms]
    return pd.DataFrame({"arm": settings.arms, "cosine": cosines})


def held_out_words(model: Model, concept: Concept, settings: OffsetSettings) -> pd.DataFrame:
    """Each word's ``place`` in the contrast, from 1. A word of several tokens has none."""
    offsets = Offsets(model, concept, settings)
    words, places = list(dict.fromkeys(offsets.held_out_words)), np.argsort(offsets.order) + 1
    found = [np.nan if token is None else places[token] for token in model.word_tokens(words)]
    return pd.DataFrame({"word": words, "place": found, "boosted": [int(place <= settings.k) for place in found]})


_SEQUEL = ", and the baker opened her shutters. Nobody had yet noticed what was waiting in the square."


@dataclass(frozen=True)
class FixedTextSettings(OffsetSettings):
    text: str = TOWN + _SEQUEL


def fixed_text(model: Model, concept: Concept, settings: FixedTextSettings) -> pd.DataFrame:
    """Generation's logits on a text that no sampling chooses, so that the gate can follow them. One row a step."""
    offsets, logits = Offsets(model, concept, settings), model.stepwise_logits(settings.text)
    before, after = (scipy.special.log_softmax(x, axis=1) for x in (logits, logits + offsets.reference))
    return pd.DataFrame(
        {
            "step": range(len(logits)),
            "top_log_p": before.max(axis=1),
            "entropy": -(np.exp(before) * before).sum(axis=1),
            "kl": divergence(logits, offsets.reference),
            "boosted_log_p": scipy.special.logsumexp(after[:, offsets.boosted], axis=1),
        }
    )


def forced_text(model: Model, concept: Concept, settings: SamplingSettings) -> pd.DataFrame:
    """The sampler itself, made to write that text: what each arm did to its distributions. Places count from 1."""
    offsets = Offsets(model, concept, settings)
    watched = tuple(token for token in model.word_tokens(offsets.held_out_words) if token is not None)
    sampling = Sampling(settings.prompt, settings.tokens, settings.start, settings.top_p, (watched,), _SEQUEL)
    samples = model.samples(sampling, [Draw(0, offsets[arm].astype(np.float32)) for arm in settings.arms])
    return pd.DataFrame(
        {"arm": arm, "steered_steps": sample.steered_steps, "kl": sample.kl, "place": sample.steered_ranks[0] + 1}
        for arm, sample in zip(settings.arms, samples, strict=True)
    )


_ARMS = (*tops(150, 200, 250), *blends(200, 0, 25, 50, 75, 100), "equal200", "minus_random")
_NATS = Column("nats")

OFFSET_GEOMETRY = Experiment(
    "offset_geometry",
    offset_geometry,
    lambda *names: OffsetSettings(_ARMS),
    ("arm",),
    {
        "cosine": COSINE,
        "r_row": Column("r_row", relative=True),
        "random_r_row": Column("random_r_row", relative=True),
        "length": Column("size", relative=True),
        **{name: Column(name, whole=True) for name in ("n_removed", "n_leaked", "n_padding")},
    },
    concept=True,
)
OTHER_RANKING = Experiment(
    "other_ranking",
    other_ranking,
    lambda *names: OffsetSettings(("z_top200",)),
    ("arm",),
    {"cosine": COSINE},
    concept=True,
)
HELD_OUT_WORDS = Experiment(
    "held_out_words",
    held_out_words,
    lambda *names: OffsetSettings(),
    ("word",),
    {"place": Column("place", relative=True, whole=True, optional=True), "boosted": COUNT},
    concept=True,
)
FIXED_TEXT = Experiment(
    "fixed_text",
    fixed_text,
    lambda *names: FixedTextSettings(),
    ("step",),
    dict.fromkeys(("top_log_p", "entropy", "kl", "boosted_log_p"), _NATS),
    concept=True,
)
FORCED_TEXT = Experiment(
    "forced_text",
    forced_text,
    lambda *names: SamplingSettings(("none", *tops(50, 200)), prompt=TOWN, tokens=16, start=4, seeds=1),
    ("arm",),
    {"steered_steps": COUNT, "kl": _NATS, "place": Column("place", relative=True, whole=True)},
    concept=True,
)
