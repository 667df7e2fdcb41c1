"""The sample of up to 3,000 statements that the per-dataset controls use, and its droppers."""

import math
from dataclasses import dataclass, field

import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import COUNT, FIXED, Experiment, Model
from steeraudit.experiments.layer_sweep import SCORE_COLUMNS, score_layer, selected_layer
from steeraudit.experiments.protocol import AtLayer, published_layer
from steeraudit.stats.massive import MassiveRule, Medians
from steeraudit.stats.probes import Rows


@dataclass(frozen=True)
class LargeSettings(AtLayer):
    """Droppers are flagged at ``flag_depth`` of the model, as the top layers have no massive coordinate."""

    cap: int = 3000
    flag_depth: float = 7 / 8
    rule: MassiveRule = field(default_factory=MassiveRule)


class LargeSample:
    """Activations at the selected layer, the flagging layer and the top three, from one pass."""

    def __init__(self, model: Model, statements: Statements, settings: LargeSettings) -> None:
        sample, blocks = settings.sample(statements), model.shape()["blocks"]
        self.labels = sample.labels
        self.selected = selected_layer(model, statements, settings.layer)
        self.flag_layer = math.ceil(settings.flag_depth * blocks)
        self.top_layers = list(range(max(1, blocks - 2), blocks + 1))
        layers = sorted({self.selected, self.flag_layer, *self.top_layers})
        self.activations = dict(zip(layers, model.activations(sample.texts, layers), strict=True))
        self.droppers = Medians(self.activations[self.flag_layer]).droppers(settings.rule)

    def variants(self, layer: int) -> dict[str, Rows]:
        """The rows as "all", and as "no_droppers" too if there are any."""
        variants = {"all": Rows.of(self.activations[layer], self.labels)}
        if self.droppers.any():
            variants["no_droppers"] = Rows.of(self.activations[layer], self.labels, ~self.droppers)
        return variants


def large_sample(model: Model, statements: Statements, settings: LargeSettings) -> pd.DataFrame:
    """One row, for the flagging layer: the droppers, and the sweep's scores on this larger sample."""
    sample = LargeSample(model, statements, settings)
    scores = score_layer(sample.activations[sample.flag_layer], sample.labels, sample.flag_layer, settings)
    return pd.DataFrame([scores | {"n_rows": len(sample.labels), "n_droppers": sample.droppers.sum()}])


LARGE_SAMPLE = Experiment(
    "large_sample",
    large_sample,
    lambda *names: LargeSettings(layer=published_layer(*names)),
    ("layer",),
    {"n_rows": FIXED, "n_droppers": COUNT, **SCORE_COLUMNS},
)
