"""Sample every arm of an experiment on the same seeds, and score each text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from steeraudit.data.concept import Concept
from steeraudit.data.samples import Draw, Sample, Sampling
from steeraudit.experiments.experiment import Column, Model
from steeraudit.experiments.logit.offsets import Offsets
from steeraudit.experiments.logit.protocol import SamplingSettings
from steeraudit.stats.arrays import Floats, unit
from steeraudit.stats.contrast import cosine, divergence, matched_on_divergence, permutation
from steeraudit.stats.transport import degeneracy, has_hit

_CALIBRATION_SEEDS = 30


class WordClass(NamedTuple):
    """A class of words: those that count as a hit, and the tokens whose best rank is followed."""

    words: list[str]
    tokens: tuple[int, ...]


class Arms:
    """An arm is the name of an offset, or one of these.

    ``dyn_self`` rebuilds the offset from the current logits at every step. ``reads_prefix`` builds each seed's
    contrast with that seed's unsteered opening before the sentences. ``minus_member`` zeroes another boosted
    coordinate in each seed. ``kl_NAME`` scales an offset to the reference's divergence after the openings.
    """

    def __init__(self, model: Model, concept: Concept, settings: SamplingSettings) -> None:
        self._model, self._concept, self._settings = model, concept, settings
        self.offsets = Offsets(model, concept, settings)
        self.probes = self._probes()
        watched = tuple(probe.tokens for probe in self.probes.values())
        self._sampling = Sampling(settings.prompt, settings.tokens, settings.start, settings.top_p, watched)

    def table(self, probe: str = "held_out") -> pd.DataFrame:
        """One row an arm and seed. Every probe scores the same texts."""
        words, watched = self.probes[probe].words, list(self.probes).index(probe)
        table = []
        for arm, seed, alignment, sample in self._samples:
            hit, decay = has_hit(sample.text, words), degeneracy(sample.text)
            table.append(
                {
                    "arm": arm,
                    "seed": seed,
                    "transport": int(hit and not decay.is_degenerate),
                    "hit": int(hit),
                    "degenerate": int(decay.is_degenerate),
                    "longest_run": decay.longest_run,
                    "variety": round(decay.variety, 4),
                    "rank": sample.ranks[watched],
                    "steered_rank": sample.steered_ranks[watched],
                    "kl": round(max(sample.kl, 0), 3),
                    "cosine": round(alignment * sample.cosine, 4) if sample.steered_steps else np.nan,
                    "text": sample.text,
                }
            )
        return pd.DataFrame(table)

    def divergence_at_start(self, arm: str) -> float:
        """What the ``kl_`` arms are matched on: the mean divergence after the openings."""
        return float(np.mean([divergence(self._logits_at_start, vector) for vector in self._vectors(arm)]))

    @cached_property
    def _samples(self) -> list[tuple[str, int, float, Sample]]:
        """With each sample, the cosine of its offset with the reference."""
        labels, draws = [], []
        for arm in self._settings.arms:
            neutral = self.offsets.neutral.astype(np.float32) if arm == "dyn_self" else None
            vectors = [(v.astype(np.float32), cosine(v, self.offsets.reference)) for v in self._vectors(arm)]
            for seed in range(self._settings.seeds):
                vector, alignment = vectors[seed % len(vectors)]
                labels.append((arm, seed, alignment))
                draws.append(Draw(seed, vector, neutral))
        samples = self._model.samples(self._sampling, draws)
        return [(*label, sample) for label, sample in zip(labels, samples, strict=True)]

    def _vectors(self, arm: str) -> list[Floats]:
        """One for all seeds, or one for each."""
        offsets, settings = self.offsets, self._settings
        if arm == "reads_prefix":
            read = (Offsets(self._model, self._concept, settings, f"{opening} ") for opening in self._openings)
            return [offsets.length * unit(own.reference) for own in read]
        if arm == "minus_member":
            members = offsets.boosted[permutation(len(offsets.boosted), 0, settings.seeds)]
            return [offsets.without([member]) for member in members]
        if arm.startswith("kl_"):
            return [matched_on_divergence(offsets[arm.removeprefix("kl_")], offsets.reference, self._logits_at_start)]
        return [offsets[f"top{settings.k}" if arm == "dyn_self" else arm]]

    @cached_property
    def _openings(self) -> list[str]:
        """Each seed's text when steering starts."""
        none = np.zeros(len(self.offsets.reference), dtype=np.float32)
        draws = [Draw(seed, none) for seed in range(self._settings.seeds)]
        samples = self._model.samples(replace(self._sampling, tokens=self._settings.start), draws)
        return [self._settings.prompt + sample.text for sample in samples]

    @cached_property
    def _logits_at_start(self) -> Floats:
        return self._model.next_logits(self._openings[:_CALIBRATION_SEEDS])

    def _probes(self) -> dict[str, WordClass]:
        """As in the author's code, "lex" words keep their capitals, and so some can never be hit."""
        offsets, concept = self.offsets, self._concept
        held_out = self._model.word_tokens(offsets.held_out_words)
        texts = dict(zip(offsets.boosted.tolist(), map(str.strip, offsets.boosted_texts), strict=True))
        lexical = {token: text for token, text in texts.items() if text.isascii() and text.isalpha()}
        return {
            "held_out": WordClass(offsets.held_out_words, tuple(token for token in held_out if token is not None)),
            "lex": WordClass(list(lexical.values()), tuple(lexical)),
            "sem": self._unboosted(concept.neighbours),
            "unr": self._unboosted(concept.unrelated),
        }

    def _unboosted(self, listed: Sequence[str]) -> WordClass:
        words = [word.strip().lower() for word in listed]
        tokens = zip(words, self._model.word_tokens(words), strict=True)
        kept = {word: token for word, token in tokens if token is not None and token not in self.offsets.boosted}
        return WordClass(list(kept), tuple(kept.values()))


_WHOLE = Column("sampled", whole=True)
SAMPLE_COLUMNS = {
    **dict.fromkeys(("transport", "hit", "degenerate", "longest_run", "rank", "steered_rank"), _WHOLE),
    **dict.fromkeys(("variety", "kl"), Column("sampled")),
    "cosine": Column("sampled", optional=True),
}
