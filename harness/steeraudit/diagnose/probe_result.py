"""What ``probe`` found, as values, tables and files."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from steeraudit.diagnose.findings import Finding
from steeraudit.diagnose.folder import write_folder
from steeraudit.diagnose.labelled import Labelled
from steeraudit.diagnose.layers import PROBES, Layer, Rogue
from steeraudit.diagnose.probe_words import diagnosis
from steeraudit.diagnose.subject import tidy
from steeraudit.diagnose.transfer import Transfer
from steeraudit.diagnose.vectors import SITE, direction_file, training_note
from steeraudit.report.figures import depth
from steeraudit.report.figures.canvas import Chart
from steeraudit.stats.arrays import Labels
from steeraudit.stats.permutation import Groups

_TABLES = ("probes", "layer_sweep", "geometry", "statements")


@dataclass(frozen=True, repr=False)
class ProbeResult:
    """``print`` it for the diagnosis. ``findings`` has "plain" and "whitened", and ``training`` lists row numbers."""

    facts: dict[str, str]
    data: Labelled
    seed: int
    training: NDArray[np.intp]
    layers: dict[int, Layer]
    findings: dict[str, Finding]
    transfer: Transfer | None = None
    layers_known: bool = True  # false for a lone array, which is only called layer 1

    @property
    def best(self) -> Finding:
        """The plain probe, unless the whitened one has a better verdict."""
        return max(self.findings.values(), key=lambda finding: (finding.real, finding.beats_shuffled_labels))

    @property
    def real(self) -> bool:
        """Whether either probe is a real direction. On shuffled labels, that is so at most 5% of the time."""
        return self.best.real

    @property
    def held_out(self) -> tuple[Labels, Groups]:
        """The labels and groups of the rows that score the probes."""
        return np.delete(self.data.statements.labels, self.training), np.delete(self.data.groups, self.training)

    @property
    def rogue(self) -> dict[int, Rogue]:
        """The layers at which the plain direction sits on a rogue dimension."""
        return {number: layer.rogue for number, layer in self.layers.items() if layer.rogue}

    @property
    def probes(self) -> pd.DataFrame:
        """``findings`` as a table."""
        rows = [
            (f.probe, f.layer, f.auroc, *f.interval, f.training_auroc, f.margin, f.bar, f.p, f.real)
            for f in self.findings.values()
        ]
        columns = ["probe", "layer", "auroc", "ci_low", "ci_high", "training_auroc", "margin", "bar", "p", "real"]
        return self._tidy(pd.DataFrame(rows, columns=columns))

    @property
    def layer_sweep(self) -> pd.DataFrame:
        return self._tidy(pd.DataFrame([{"layer": number, **layer.sweep} for number, layer in self.layers.items()]))

    @property
    def geometry(self) -> pd.DataFrame:
        rows = [
            {
                "layer": number,
                **layer.geometry,
                "rogue": layer.rogue is not None,
                "projected_auroc": layer.rogue.projected_auroc if layer.rogue else np.nan,
                "cleaned_auroc": layer.rogue.cleaned_auroc if layer.rogue else np.nan,
            }
            for number, layer in self.layers.items()
            if layer.geometry
        ]
        return self._tidy(pd.DataFrame(rows))

    @property
    def statements(self) -> pd.DataFrame:
        """The input in order, with each row's half, and the layers at which it makes the rogue dimension."""
        texts, causes = self.data.statements.texts, dict[int, str]()
        for number, rogue in self.rogue.items():
            for row in rogue.rows:
                causes[row] = f"{causes.get(row, '')} L{number}".lstrip()
        rows = np.arange(len(texts))
        return pd.DataFrame(
            {
                "number": rows + 1,
                "statement": texts,
                "label": self.data.statements.labels.astype(int),
                "half": np.where(np.isin(rows, self.training), "training", "held-out"),
                "rogue_at": [causes.get(row, "") for row in range(len(texts))],
            }
        )

    def __str__(self) -> str:
        return diagnosis(self).text()

    @staticmethod
    def file_names(*, transfer: bool) -> list[str]:
        """What ``save`` will write, so that a folder can be checked beforehand."""
        tables = [f"{name}.csv" for name in (*_TABLES, *["transfer"] * transfer)]
        return ["report.html", *tables, *(f"{probe}.safetensors" for probe in PROBES)]

    def save(self, folder: str | PathLike[str]) -> None:
        """Write the report, the tables and both directions: all of them, or nothing."""
        tables: dict[str, pd.DataFrame] = {f"{name}.csv": getattr(self, name) for name in _TABLES}
        if self.transfer:
            tables["transfer.csv"] = self._tidy(self.transfer.table)
        facts = self.facts | {"dataset": self.data.name, "seed": self.seed, "site": SITE}
        shown = {name: table for name, table in tables.items() if name != "statements.csv"}
        files = {"report.html": diagnosis(self).page(self._charts(), shown, facts)}
        for probe, finding in self.findings.items():
            described = facts | {"probe": probe, "training": training_note(self.data.statements.texts, self.training)}
            described |= {"layer": finding.layer} if self.layers_known else {}
            files[f"{probe}.safetensors"] = direction_file(finding.direction, described)
        write_folder(Path(folder), "probe", {**tables, **files})

    def _charts(self) -> list[Chart]:
        sweep, geometry = {"observed": self.layer_sweep}, {"observed": self.geometry}
        charts = [
            Chart("Both probes, by layer", depth.layer_sweep, sweep, "The band does not allow for choosing a layer."),
            Chart("Within-class spectrum", depth.spectrum, geometry, "At participation ratio 1, one axis has it all."),
            Chart("The top axis, v1", depth.alignment, geometry, "Both lines near 1 suggest a rogue dimension."),
        ]
        if self.transfer:
            charts.append(Chart("Transfer, by layer", depth.layer_sweep, {"observed": self.transfer.table}))
        return charts

    def _tidy(self, table: pd.DataFrame) -> pd.DataFrame:
        return tidy(table, self.facts, self.data.name)
