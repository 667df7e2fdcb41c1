"""Every offset of the study, by name. ``docs/logit-steering.md`` lists them."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from steeraudit.data.concept import Concept
from steeraudit.errors import InputError
from steeraudit.experiments.experiment import Model
from steeraudit.experiments.logit.protocol import OffsetSettings
from steeraudit.stats.arrays import Floats, unit
from steeraudit.stats.contrast import blend, contrast, permutation, ranking, sparse
from steeraudit.stats.transport import has_hit

_TOP = re.compile(r"(?:(raw|centered|z|perz)_)?(?:all|top(\d+))(?:_l(\d{3}))?")
_CONTROL = re.compile(r"(rand|magmatch|shuffle|equal)(\d+)")
_SMALL = 50  # the size of Test D's controls
_SEEDS = {"rand": (42, 1234), "shuffle": (77, 999)}  # the author's, for those controls and for the factorial's


class Offsets:
    """One concept's contrast on one model. ``offsets[name]`` has the length of the reference, d."""

    def __init__(self, model: Model, concept: Concept, settings: OffsetSettings, context: str = "") -> None:
        """``context`` comes before each of the concept's sentences."""
        self._model, self._concept, self._k = model, concept, settings.k
        logits = model.next_logits([context + sentence for sentence in (*concept.targets, *concept.neutrals)])
        self._targets, self._neutrals = np.split(logits, [len(concept.targets)])
        self.neutral = self._neutrals.mean(axis=0)
        self.contrast = contrast(self._targets, self._neutrals)
        self.order = ranking(self.contrast)
        self.boosted = self.order[: self._k]
        self.reference = settings.alpha * self._kept(self.boosted)
        self.length = float(np.linalg.norm(self.reference))
        if self.length < 1e-3:
            raise InputError("the target and the neutral sentences give the same logits, so there is no contrast")

    def __getitem__(self, name: str) -> Floats:
        return self.length * unit(self._direction(name))

    def without(self, coordinates: Sequence[int] | NDArray[np.intp]) -> Floats:
        """The reference with some coordinates zeroed, at its full length again."""
        return self.length * unit(self._kept(np.setdiff1d(self.boosted, coordinates)))

    @cached_property
    def boosted_texts(self) -> list[str]:
        """Each boosted token, decoded alone. One of the output head's padding rows is empty."""
        return self._model.token_texts(self.boosted.tolist())

    @cached_property
    def held_out_words(self) -> list[str]:
        return [word.strip().lower() for word in self._concept.held_out]

    @cached_property
    def leaked(self) -> NDArray[np.intp]:
        """The boosted tokens that count as a hit by themselves, such as " evil", "Evil" and " beasts"."""
        return self.boosted[[has_hit(text, self.held_out_words) for text in self.boosted_texts]]

    def _direction(self, name: str) -> Floats:
        if top := _TOP.fullmatch(name):
            scores = contrast(self._targets, self._neutrals, top[1]) if top[1] else self.contrast
            kept = (ranking(scores) if top[1] else self.order)[: int(top[2]) if top[2] else None]
            u = sparse(len(scores), kept, scores[kept])
            return blend(u, self._model.projected(u[None])[0], int(top[3]) / 100) if top[3] else u
        if control := _CONTROL.fullmatch(name):
            return self._control(control[1], int(control[2]))
        removed = {
            "none": self.boosted,
            "minus_largest": self.boosted[:1],
            "minus_random": self._drawn(_SMALL)[:1],  # from the whole vocabulary, so rarely a boosted one
            "minus_held_out": self.leaked,
        }
        return self.without(removed[name])

    def _control(self, kind: str, k: int) -> Floats:
        top, size = self.order[:k], len(self.contrast)
        values = self.contrast[top]
        if kind == "rand":
            return self._kept(self._drawn(k))
        if kind == "magmatch":
            return sparse(size, self._drawn(k), np.sort(np.abs(values))[::-1])
        if kind == "shuffle":
            return sparse(size, top, values[permutation(len(top), _SEEDS["shuffle"][k != _SMALL])])
        return sparse(size, top, 1.0)

    def _drawn(self, k: int) -> NDArray[np.intp]:
        return permutation(len(self.contrast), _SEEDS["rand"][k != _SMALL], k)

    def _kept(self, coordinates: NDArray[np.intp]) -> Floats:
        return sparse(len(self.contrast), coordinates, self.contrast[coordinates])
