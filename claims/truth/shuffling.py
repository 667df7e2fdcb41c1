"""Power laws of the shuffled-label control, which several sections fit or invert."""

from collections.abc import Sequence
from dataclasses import dataclass

from steeraudit.evidence.view import Evidence
from steeraudit.ledger.quantity import Quantity, carry
from steeraudit.models.catalog import MODELS
from steeraudit.stats.formulas import power_law

COUNTERFACT = "counterfact_true_false"
_FIELDS = {"a": "a", "b": "b", "b_se": "b_error", "r2": "r2"}
_COLUMNS = {"pr": "participation_ratio", "top_share": "lambda1_over_trace"}


def load(n: float, model: str) -> float:
    """N / 2d, the variable of every law here."""
    return n / (2 * MODELS[model].width)


def law(a: Quantity, b: Quantity, x: Quantity | float) -> Quantity:
    """The excess AUROC a x^b."""
    return carry(lambda a, b, x: a * x**b, a, b, x)


def fitted(name: str, points: Sequence[tuple[float, Quantity]]) -> Quantity:
    """``a``, ``b``, ``b_se`` or ``r2`` of the law through (N / 2d, excess), with the points' tolerances.

    As in the post, a point whose excess is not positive is left out. So is one that its tolerance moves there,
    unless that leaves too few: it then stays, next to zero, and the fit's tolerance becomes very wide.
    """
    loads, excesses = zip(*points, strict=True)

    def fit(*values: float) -> float:
        kept = [(x, y) for x, y in zip(loads, values, strict=True) if y > 0]
        if len(kept) < 3:
            kept = [(x, max(y, 1e-6)) for x, y in zip(loads, values, strict=True)]
        return getattr(power_law(*zip(*kept, strict=True)), _FIELDS[name])

    return carry(fit, *excesses)


def grid_size(evidence: Evidence, model: str) -> int:
    return len(evidence.settings("shuffled_pooled", model).sizes) + 1  # the last point is the whole file


def excesses(evidence: Evidence, model: str, column: str = "shuffled_auroc") -> dict[int, Quantity]:
    """In-sample AUROC over one half, by N, on the whole grid."""
    table = evidence.shuffled_pooled(model)
    return {n: table.loc[n, column] - 0.5 for n in table.rows(count=grid_size(evidence, model))}


def pooled_points(evidence: Evidence) -> list[tuple[float, Quantity]]:
    """(N / 2d, excess) over all of the claim's models."""
    return [(load(n, model), y) for model in evidence.claim.models for n, y in excesses(evidence, model).items()]


@dataclass(frozen=True)
class Curve:
    """One row of the post's table of per-dataset fits. On derived evidence it is that row as printed."""

    evidence: Evidence
    dataset: str
    variant: str

    @property
    def name(self) -> str:
        return self.dataset.removesuffix("_true_false") + ("" if self.variant == "all" else "_clean")

    @property
    def settings(self):
        return self.evidence.settings("shuffled_by_dataset", dataset=self.dataset)

    def __getitem__(self, name: str) -> Quantity:
        """``n_max``, ``a``, ``b``, ``b_se``, ``r2``, ``pr`` or ``top_share``."""
        if self.evidence.kind == "derived":
            number = self.evidence.printed(f"truth.pr.fit.{self.name}.{name}")
            return Quantity(number.value) if name == "n_max" else number  # a count is not rounded
        if name in _FIELDS:
            return self.fit(name)
        n_max = max(self.excesses())
        return Quantity(n_max) if name == "n_max" else self._table().loc[(self.variant, n_max), _COLUMNS[name]]

    def fit(self, name: str, up_to: float = float("inf")) -> Quantity:
        """A statistic of the law through the grid points with N ``up_to`` a size."""
        model = self.evidence.claim.model
        return fitted(name, [(load(n, model), excess) for n, excess in self.excesses().items() if n <= up_to])

    def excesses(self) -> dict[int, Quantity]:
        """Mean excess AUROC by N. The points are not printed, so derived evidence has the fitted curve's ends."""
        if self.evidence.kind == "derived":
            ends = self.settings.smallest, int(self["n_max"].value)
            return {n: law(self["a"], self["b"], load(n, self.evidence.claim.model)) for n in ends}
        table = self._table()
        return {row[1]: table.loc[row, "excess_mean"] for row in table.rows(self.variant, count=self.settings.points)}

    def constants(self) -> dict[int, Quantity]:
        """The collapse constant C = excess sqrt(N / PR), by N."""
        ratio = self["pr"]
        return {n: carry(lambda y, n, pr: y * (n / pr) ** 0.5, y, n, ratio) for n, y in self.excesses().items()}

    def _table(self):
        return self.evidence.shuffled_by_dataset(dataset=self.dataset)


def curves(evidence: Evidence) -> list[Curve]:
    """One for each of the claim's datasets. Its ``at`` names the variant of counterfact; the others have only one."""
    claim = evidence.claim
    return [Curve(evidence, name, claim.at["variant"] if name == COUNTERFACT else "all") for name in claim.datasets]
