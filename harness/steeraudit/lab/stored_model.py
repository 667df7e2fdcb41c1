"""A model that answers from the store, and loads its weights only when it has to."""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from steeraudit.data.pairs import Pair
from steeraudit.data.samples import Draw, Sample, Sampling
from steeraudit.errors import InputError, OutOfMemory
from steeraudit.lab.keys import activations_key, model_key, pairs_key
from steeraudit.lab.stored_activations import StoredActivations
from steeraudit.models.checkpoints import Checkpoint
from steeraudit.progress import Progress
from steeraudit.store import Key, Store, digest

if TYPE_CHECKING:
    from steeraudit.models.head import RowSpace
    from steeraudit.models.network import Network
    from steeraudit.models.steering import PairScorer

_PUSHES = 16  # scored before any is stored


@dataclass
class StoredModel:
    """Implements ``experiments.experiment.Model``. Whoever calls it should hold the device's lock."""

    name: str
    checkpoint: Checkpoint
    device: str
    dtype: str
    store: Store
    progress: Progress
    _network: "Network | None" = field(default=None, init=False, repr=False)
    _load_failure: Exception | None = field(default=None, init=False, repr=False)
    _scorer: "tuple[object, PairScorer] | None" = field(default=None, init=False, repr=False)
    _row_space: "RowSpace | None" = field(default=None, init=False, repr=False)

    @property
    def key(self) -> Key:
        return model_key(self.checkpoint, self.device, self.dtype)

    def activations(self, texts: Sequence[str], layers: Sequence[int] | None = None) -> Sequence[NDArray[np.float32]]:
        """Last-token activations, of every layer by default. Each is read from disk when it is asked for."""
        return StoredActivations(
            texts,
            range(self.shape()["blocks"] + 1) if layers is None else layers,
            model=self.key,
            network=self.network,
            store=self.store,
            progress=self.progress,
            label=f"  {self.name}: activations of {len(texts):,} statements",
        )

    def scores(self, pairs: Sequence[Pair], layer: int, pushes: NDArray[np.float64]) -> NDArray[np.float64]:
        """Scores (pushes, pairs). Each push is its own entry, so a long null resumes where it was killed."""
        vectors, shared = pushes.astype(np.float32), pairs_key("scores", self.key, pairs, layer)
        keys = [{**shared, "push": _vector_digest(vector)} for vector in vectors]
        found = [self.store.read_array(key) for key in keys]
        if missing := [i for i, scores in enumerate(found) if scores is None]:
            scorer = self._scorer_of(pairs, layer)
            with self.progress.task(f"  {self.name}: layer {layer}, pushes to score: {len(missing):,}") as advance:
                for start in range(0, len(missing), _PUSHES):
                    block = missing[start : start + _PUSHES]
                    for i, scores in zip(block, scorer.scores(vectors[block]), strict=True):
                        self.store.write_array(keys[i], scores)
                        found[i] = scores
                    advance((start + len(block)) / len(missing))
        return np.array(found)

    def gradients(self, pairs: Sequence[Pair], layer: int, loss_scale: float) -> NDArray[np.float64]:
        """Gradients (pairs, width)."""
        key = {**pairs_key("gradients", self.key, pairs, layer), "loss_scale": loss_scale}
        if (gradients := self.store.read_array(key)) is None:
            scorer = self._scorer_of(pairs, layer)
            with self.progress.task(f"  {self.name}: gradients at layer {layer}"):
                gradients = scorer.gradients(loss_scale)
            self.store.write_array(key, gradients)
        return gradients

    def samples(self, sampling: Sampling, draws: Sequence[Draw]) -> list[Sample]:
        """Each text is its own entry, so experiments share their common arms, and a killed run resumes."""
        vectors = {id(vector): vector for draw in draws for vector in draw[1:] if vector is not None}
        digests = {name: _vector_digest(vector) for name, vector in vectors.items()}
        shared = {"kind": "generations", "model": self.key, "sampling": digest(asdict(sampling))}
        keys = [{**shared, "seed": draw.seed, "offset": [digests.get(id(v)) for v in draw[1:]]} for draw in draws]
        found = [self.store.read_json(key) for key in keys]
        if missing := [i for i, sample in enumerate(found) if sample is None]:
            network = self.network()
            from steeraudit.models.generation import generate

            with self.progress.task(f"  {self.name}: texts to sample: {len(missing):,}") as advance:
                generated = generate(network, sampling, [draws[i] for i in missing], self.progress)
                for done, (number, sample) in enumerate(generated, start=1):
                    self.store.write_json(keys[missing[number]], sample)
                    found[missing[number]] = sample
                    advance(done / len(missing))
        return [Sample(*sample) for sample in found]

    def next_logits(self, texts: Sequence[str]) -> NDArray[np.float64]:
        """Not stored, as logits are large and quick to compute."""
        network = self.network()
        from steeraudit.models.head import next_logits

        return next_logits(network, texts, self.progress)

    def stepwise_logits(self, text: str) -> NDArray[np.float64]:
        network = self.network()
        from steeraudit.models.head import stepwise_logits

        return stepwise_logits(network, text, self.progress)

    def projected(self, vectors: NDArray[np.float64]) -> NDArray[np.float64]:
        if self._row_space is None:
            network = self.network()
            from steeraudit.models.head import RowSpace

            self._row_space = RowSpace(network)
        return self._row_space.project(vectors)

    def word_tokens(self, words: Sequence[str]) -> list[int | None]:
        return [self.network().word_token(word) for word in words]

    def token_texts(self, tokens: Sequence[int]) -> list[str]:
        return [self.network().decode([token]) for token in tokens]

    def shape(self) -> dict[str, int]:
        """The counts ``blocks``, ``width`` and ``parameters``."""
        return dict(self.store.once({"kind": "shapes", "model": self.key}, lambda: self.network().shape))

    def token_counts(self, texts: Sequence[str]) -> list[int]:
        """The length of each text in tokens."""
        key = {**activations_key(self.key, texts), "kind": "token-counts"}
        return list(self.store.once(key, lambda: [len(tokens) for tokens in self.network().encode(texts)]))

    def network(self) -> "Network":
        """The loaded model. The first call imports torch."""
        if self._load_failure:
            raise type(self._load_failure)(*self._load_failure.args)
        if self._network is None:
            with self.progress.task(f"  {self.name}: loading in {self.dtype} on {self.device}"):
                from steeraudit.models.network import Network

                try:
                    self._network = Network.load(self.checkpoint.folder, self.device, self.dtype)
                except (RuntimeError, InputError, OutOfMemory) as error:  # the model's other jobs would only repeat it
                    self._load_failure = type(error)(*error.args)  # a copy, as a traceback keeps the weights alive
                    raise
        return self._network

    def unload(self) -> None:
        """Give the memory back, so that the next holder of the lock has room for its model."""
        if self._network or self._load_failure:
            from steeraudit.models.memory import release_memory

            self._network = self._scorer = self._row_space = None
            release_memory()

    def _scorer_of(self, pairs: Sequence[Pair], layer: int) -> "PairScorer":
        """The last scorer is kept, as it holds what the layers below have computed."""
        if self._scorer is None or self._scorer[0] != (list(pairs), layer):
            network = self.network()
            from steeraudit.models.steering import PairScorer

            self._scorer = (list(pairs), layer), PairScorer(network, pairs, layer, progress=self.progress)
        return self._scorer[1]


def _vector_digest(vector: NDArray[np.float32]) -> str:
    return hashlib.sha256((vector + 0).tobytes()).hexdigest()  # the sum turns -0 into 0
