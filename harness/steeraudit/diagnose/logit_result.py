"""What ``logit`` found, as values, tables and files."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path

import pandas as pd

from steeraudit.data.concept import Concept
from steeraudit.diagnose.folder import write_folder
from steeraudit.diagnose.logit_cautions import cautions
from steeraudit.diagnose.logit_comparisons import comparisons_of, summary_of
from steeraudit.diagnose.logit_sampling import STEERED, UNSTEERED
from steeraudit.diagnose.logit_words import diagnosis
from steeraudit.diagnose.subject import tidy
from steeraudit.experiments.logit.protocol import SamplingSettings
from steeraudit.report.figures.canvas import Chart
from steeraudit.report.figures.rates import rates, rates_height
from steeraudit.stats.transport import has_hit

_TABLES = ("summary.csv", "comparisons.csv", "held_out.csv", "boosted.csv", "samples.csv")
_CHARTS = {"transport": "Transport: a hit in a sound text", "hit": "Hits", "degenerate": "Degenerate texts"}
_PROMPTS_A_CHART = 3
_ROWS_SHOWN = 500


@dataclass(frozen=True, repr=False)
class LogitResult:
    """``print`` it for the diagnosis. The tables number the concept's prompts from 1."""

    facts: dict[str, str]
    name: str
    concept: Concept
    settings: SamplingSettings
    samples: pd.DataFrame
    doses: pd.DataFrame
    boosted: pd.DataFrame
    words: pd.DataFrame

    @property
    def effect(self) -> bool:
        """Whether steering raises transport on some prompt. It is wrongly true in at most 5% of runs."""
        return bool(self.prompts_where(STEERED, "better", UNSTEERED))

    @property
    def warnings(self) -> list[str]:
        """What in the concept, or in the offset, makes the result easy to misread."""
        return list(cautions(self))

    @cached_property
    def summary(self) -> pd.DataFrame:
        """One row a prompt and arm."""
        return summary_of(self.samples).merge(self.doses)

    @cached_property
    def comparisons(self) -> pd.DataFrame:
        """One row a test, corrected for all of them."""
        return comparisons_of(self.samples)

    @cached_property
    def held_out(self) -> pd.DataFrame:
        """One row a word: its place in the contrast, and how many boosted tokens and texts count as a hit on it."""
        texts = {"boosted_tokens": self.boosted["text"][self.boosted["held_out"] == 1]}
        texts |= {f"{arm}_texts": self.samples["text"][self.samples["arm"] == arm] for arm in (UNSTEERED, STEERED)}
        counts = {
            name: [sum(has_hit(text, [word]) for text in among) for word in self.words["word"]]
            for name, among in texts.items()
        }
        return self.words.astype({"place": "Int64"}).assign(**counts)

    def compared(self, arm: str, against: str, measure: str = "transport") -> pd.DataFrame:
        """Those rows of ``comparisons``, by prompt."""
        table = self.comparisons.set_index("prompt")
        return table[(table["arm"] == arm) & (table["against"] == against) & (table["measure"] == measure)]

    def prompts_where(self, arm: str, verdict: str, against: str, measure: str = "transport") -> list[int]:
        """The prompts on which ``arm`` is "better" or "worse" than ``against``, or on which that is "unclear"."""
        rows = self.compared(arm, against, measure)
        return list(map(int, rows.index[rows["verdict"] == verdict]))

    def __str__(self) -> str:
        return diagnosis(self).text()

    @staticmethod
    def file_names() -> list[str]:
        """What ``save`` will write, so that a folder can be checked beforehand."""
        return ["report.html", *_TABLES]

    def save(self, folder: str | PathLike[str]) -> None:
        """Write the report and the tables: all of them, or nothing."""
        prompts = dict(enumerate(self.concept.prompts, start=1))
        summary = self.summary.assign(prompt_text=self.summary["prompt"].map(prompts))
        frames = summary, self.comparisons, self.held_out, self.boosted, self.samples.astype({"steered_rank": "Int64"})
        tables = {name: tidy(frame, self.facts, self.name) for name, frame in zip(_TABLES, frames, strict=True)}
        shown = {
            name + f", its first {_ROWS_SHOWN} rows" * (len(table) > _ROWS_SHOWN): table.head(_ROWS_SHOWN)
            for name, table in tables.items()
            if name not in ("samples.csv", "held_out.csv")
        }
        settings = {name: getattr(self.settings, name) for name in ("seeds", "tokens", "start", "top_p", "k", "alpha")}
        sentences = {name: dict(enumerate(getattr(self.concept, name), start=1)) for name in ("targets", "neutrals")}
        facts = self.facts | {"concept": self.name} | settings | sentences
        page = diagnosis(self).page(list(self._charts()), shown, facts)
        write_folder(Path(folder), "logit", {**tables, "report.html": page})

    def _charts(self) -> Iterator[Chart]:
        for _, rows in self.summary.groupby((self.summary["prompt"] - 1) // _PROMPTS_A_CHART):
            shared = {"series": "prompt " + rows["prompt"].astype(str), "label": rows["arm"], "total": rows["seeds"]}
            for column, title in _CHARTS.items():
                counts = pd.DataFrame(shared | {"count": rows[column]})
                data = {"counts": counts, "xlabel": "share of seeds"}
                yield Chart(title, rates, data, "With exact 95% intervals.", rates_height(counts))
