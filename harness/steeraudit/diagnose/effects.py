"""Each steered direction's chi, ranked among those of random directions that were pushed exactly as far."""

from dataclasses import dataclass

import pandas as pd

from steeraudit.data.pairs import Pair
from steeraudit.diagnose.diagnosis import ERROR_RATE
from steeraudit.stats.arrays import Floats
from steeraudit.stats.steering import sign_flip_p, susceptibility, two_sided_p


@dataclass(frozen=True)
class Effect:
    """``chi`` and the gradient's ``predicted_chi`` are means over seeds. ``null_chi_max`` is the largest in size.

    ``p`` is two-sided, counts the direction itself among the draws, and is multiplied by the number of directions.
    So is ``p_pairs``, which is against chi with each pair's endings swapped at random.
    """

    direction: str
    chi: float
    p: float
    p_pairs: float
    null_chi_max: float
    seeds_positive: int
    predicted_chi: float
    seeds_as_predicted: int

    @property
    def beats_null(self) -> bool:
        return self.p <= ERROR_RATE

    @property
    def steers(self) -> bool:
        """Any direction that the model reads can beat random ones, and favour these pairs' true endings by luck."""
        return self.beats_null and self.p_pairs <= ERROR_RATE


def effects_of(
    steering: pd.DataFrame, null: pd.DataFrame, gradient: pd.DataFrame, by_pair: pd.DataFrame
) -> dict[str, Effect]:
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
            p_pairs=min(1.0, len(fitted) * sign_flip_p(_terms(by_pair[by_pair["direction"] == name]))),
            null_chi_max=float(random.abs().max()),
            seeds_positive=int((by_seed > 0).sum()),
            predicted_chi=float(predicted.mean(axis=1)[name]),
            seeds_as_predicted=int((fitted * predicted > 0).sum(axis=1)[name]),
        )
    return effects


def _terms(by_pair: pd.DataFrame) -> Floats:
    """What each distinct pair adds to chi, up to a common factor."""
    share = by_pair["h"] * by_pair["antisym"] / by_pair.groupby("seed")["h"].transform("size")
    return share.groupby([by_pair[part] for part in Pair._fields]).sum().to_numpy(dtype=float)


def _chi(table: pd.DataFrame, by: str) -> pd.DataFrame:
    """A row for each value of ``by``, and a column a seed."""
    wide = table.pivot_table(index=[by, "seed"], columns="h", values="antisym")
    magnitudes = [float(h) for h in wide.columns]
    chi = pd.Series([susceptibility(magnitudes, row) for row in wide.to_numpy()], wide.index, name="chi")
    return chi.reset_index().pivot_table(index=by, columns="seed", values="chi")
