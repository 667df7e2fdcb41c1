"""Probes fitted on one dataset's training half and scored on the held-out halves of others."""

from dataclasses import dataclass, field

import pandas as pd

from steeraudit.data.statements import Statements
from steeraudit.experiments.experiment import AUROC, FIXED, Experiment, Model
from steeraudit.experiments.layer_sweep import at_layer, selected_layer
from steeraudit.experiments.protocol import MAIN_TIER, AtLayer, published_layer
from steeraudit.stats.directions import fisher, mass_mean
from steeraudit.stats.probes import Rows


@dataclass(frozen=True)
class TransferSettings(AtLayer):
    """``targets`` gives each target's own layer, or None to select it. ``same_layer`` uses the source's."""

    targets: dict[str, int | None] = field(default_factory=dict)
    same_layer: bool = False


def transfer(model: Model, source: Statements, settings: TransferSettings, **targets: Statements) -> pd.DataFrame:
    """One row a target, with the ``layer`` that it was scored at. AUROC is not folded."""

    def halves(statements: Statements, layer: int) -> tuple[Rows, Rows]:
        sample = settings.sample(statements)
        return settings.halves(at_layer(model.activations(sample.texts), layer), sample.labels)

    fitted_at = selected_layer(model, source, settings.layer)
    probes = halves(source, fitted_at)[0].fit(mass_mean, fisher)
    table = []
    for name, target in targets.items():
        layer = fitted_at if settings.same_layer else selected_layer(model, target, settings.targets[name])
        table.append((name, layer, *halves(target, layer)[1].score(probes).auroc))
    return pd.DataFrame(table, columns=["target", *_COLUMNS])


def _matrix_row(model: str, source: str) -> TransferSettings:
    targets = {name: published_layer(model, name) for name in MAIN_TIER}
    return TransferSettings(layer=published_layer(model, source), targets=targets)


def _with_likely(model: str, source: str) -> TransferSettings:
    targets = dict.fromkeys(MAIN_TIER if source == "likely" else ["likely"])
    return TransferSettings(layer=published_layer(model, source), targets=targets, same_layer=True)


_COLUMNS = {"layer": FIXED, "plain_auroc": AUROC, "whitened_auroc": AUROC}

TRANSFER = Experiment("transfer", transfer, _matrix_row, ("target",), _COLUMNS)
TRANSFER_LIKELY = Experiment("transfer_likely", transfer, _with_likely, ("target",), _COLUMNS)
