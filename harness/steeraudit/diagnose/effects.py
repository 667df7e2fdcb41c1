"""Each steered direction's chi, ranked among those of random directions that were pushed exactly as far."""

from dataclasses import dataclass

import pandas as pd

from steeraudit.diagnose.diagnosis import ERROR_RATE
from steeraudit.stats.steering import susceptibility, two_sided_p


@dataclass(frozen=True)
class Effect:
    """``chi`` and the gradient's ``predicted_chi`` are means over seeds. ``null_chi_max`` is the largest in size.

    ``p`` is two-sided, counts the direction itself among the draws, and is multiplied by the number of directions.
    """

    direction: str
    chi: float
    p: float
    null_chi_max: float
    seeds_positive: int
    predicted_chi: float
    seeds_as_predicted: int

    @property
    def beats_null(self) -> bool:
        return self.p <= ERROR_RATE


def effects_of(steering: pd.DataFrame, null: pd.DataFrame, gradient: pd.DataFrame) -> dict[str, Effect]:
    """A draw is one direction under every seed and h, so its chi is averaged as a probe's is."""
    fitted, random = _chi(steering, "direction"), _chi(null, "draw").mean(axis=1)
    predicted = gradient.pivot_table(index="direction", columns="seed", values="predicted_chi")
    effects = {}
    for direction, by_seed in fitted.iterrows():
        name, chi = str(direction), float(by_seed.mean())
        effects[name] = Effect(
            direction=name,
            chi=chi,
            p=min(1.0, len(fitted) * two_sided_p(chi, random.tolist())),
            null_chi_max=float(random.abs().max()),
            seeds_positive=int((by_seed > 0).sum()),
            predicted_chi=float(predicted.mean(axis=1)[name]),
            seeds_as_predicted=int((fitted * predicted > 0).sum(axis=1)[name]),
        )
    return effects


def _chi(table: pd.DataFrame, by: str) -> pd.DataFrame:
    """A row for each value of ``by``, and a column a seed."""
    wide = table.pivot_table(index=[by, "seed"], columns="h", values="antisym")
    magnitudes = [float(h) for h in wide.columns]
    chi = pd.Series([susceptibility(magnitudes, row) for row in wide.to_numpy()], wide.index, name="chi")
    return chi.reset_index().pivot_table(index=by, columns="seed", values="chi")
