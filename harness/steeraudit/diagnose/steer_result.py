"""What ``steer`` found, as values, tables and files."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from steeraudit.diagnose.effects import Effect, effects_of
from steeraudit.diagnose.folder import write_folder
from steeraudit.diagnose.steer_words import diagnosis
from steeraudit.diagnose.subject import tidy
from steeraudit.experiments.steering_cell import VECTOR
from steeraudit.report.figures import pushes
from steeraudit.report.figures.canvas import Chart

_TABLES = ("effects.csv", "steering.csv", "gradient.csv", "steering_null.csv")


@dataclass(frozen=True, repr=False)
class SteerResult:
    """``print`` it for the diagnosis. The tables have A as ``antisym`` and S as ``sym``."""

    facts: dict[str, str]
    name: str
    layer: int
    pairs: int
    steering: pd.DataFrame
    null: pd.DataFrame
    gradient: pd.DataFrame

    @cached_property
    def effects(self) -> dict[str, Effect]:
        """Of "plain" and "whitened", or of "vector"."""
        return effects_of(self.steering, self.null, self.gradient)

    def __str__(self) -> str:
        return diagnosis(self).text()

    @staticmethod
    def file_names() -> list[str]:
        """What ``save`` will write, so that a folder can be checked beforehand."""
        return ["report.html", *_TABLES]

    def save(self, folder: str | PathLike[str]) -> None:
        """Write the report and the tables: all of them, or nothing."""
        effects = pd.DataFrame([{"layer": self.layer, **asdict(effect)} for effect in self.effects.values()])
        frames = tidy(effects, self.facts, self.name), self.steering, self.gradient, self.null
        tables = dict(zip(_TABLES, frames, strict=True))
        charts = [
            _chart("A, against random pushes", pushes.steering, self.steering, null=self.null),
            _chart("Overlap with the gradient", pushes.gradient_overlaps, self.gradient),
        ]
        shown = {name: table for name, table in tables.items() if table is not self.null}
        page = diagnosis(self).page(charts, shown, self.facts | {"dataset": self.name, "layer": self.layer})
        write_folder(Path(folder), "steer", {**tables, "report.html": page})


def _chart(title: str, draw: Callable[..., None], observed: pd.DataFrame, **others: pd.DataFrame) -> Chart:
    """A given vector has no colour of its own, so it takes the plain probe's."""

    def recoloured(axes: Any) -> None:
        draw(axes, observed=observed.replace({"direction": {VECTOR: "plain"}}), **others)
        for line in axes.lines:
            if line.get_label() == "plain":
                line.set_label(observed["direction"].iloc[0])

    return Chart(title, recoloured, {})
