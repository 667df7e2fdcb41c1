"""What ``steer`` found, as values, tables and files."""

from dataclasses import asdict, dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path

import pandas as pd

from steeraudit.diagnose.effects import Effect, effects_of
from steeraudit.diagnose.folder import write_folder
from steeraudit.diagnose.steer_words import diagnosis
from steeraudit.diagnose.subject import tidy
from steeraudit.report.figures import pushes
from steeraudit.report.figures.canvas import Chart

_LONG_TABLES = ("steering_null.csv", "by_pair.csv")
_TABLES = ("effects.csv", "steering.csv", "gradient.csv", *_LONG_TABLES)


@dataclass(frozen=True, repr=False)
class SteerResult:
    """``print`` it for the diagnosis. The tables have A as ``antisym`` and S as ``sym``.

    ``suspect_pairs`` are among the statements, and were scored under a vector that those may have fitted.
    """

    facts: dict[str, str]
    name: str
    layer: int
    pairs: int
    suspect_pairs: int
    steering: pd.DataFrame
    null: pd.DataFrame
    gradient: pd.DataFrame
    by_pair: pd.DataFrame

    @cached_property
    def effects(self) -> dict[str, Effect]:
        """Of "plain" and "whitened", or of "vector"."""
        return effects_of(self.steering, self.null, self.gradient, self.by_pair)

    def __str__(self) -> str:
        return diagnosis(self).text()

    @staticmethod
    def file_names() -> list[str]:
        """What ``save`` will write, so that a folder can be checked beforehand."""
        return ["report.html", *_TABLES]

    def save(self, folder: str | PathLike[str]) -> None:
        """Write the report and the tables: all of them, or nothing."""
        effects = pd.DataFrame([{"layer": self.layer, **asdict(effect)} for effect in self.effects.values()])
        frames = tidy(effects, self.facts, self.name), self.steering, self.gradient, self.null, self.by_pair
        tables = dict(zip(_TABLES, frames, strict=True))
        charts = [
            Chart("A, against random pushes", pushes.steering, {"observed": self.steering, "null": self.null}),
            Chart("Overlap with the gradient", pushes.gradient_overlaps, {"observed": self.gradient}),
        ]
        shown = {name: table for name, table in tables.items() if name not in _LONG_TABLES}
        page = diagnosis(self).page(charts, shown, self.facts | {"dataset": self.name, "layer": self.layer})
        write_folder(Path(folder), "steer", {**tables, "report.html": page})
