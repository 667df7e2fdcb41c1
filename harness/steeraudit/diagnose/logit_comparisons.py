"""Rates by prompt and arm, the tests between arms, and their power."""

from bisect import bisect_left

import numpy as np
import pandas as pd
import scipy

from steeraudit.diagnose.diagnosis import ERROR_RATE
from steeraudit.diagnose.logit_defaults import MAX_SEEDS
from steeraudit.diagnose.logit_sampling import CONTROLS, STEERED, UNSTEERED, ZEROED
from steeraudit.stats.counts import Count, exact_interval, fisher_p, holm, sign_p, upper_median

POWER = 0.8

_COMPARISONS = [
    *(("transport", STEERED, other) for other in (UNSTEERED, ZEROED, *CONTROLS)),
    ("transport", ZEROED, UNSTEERED),
    *(("steered_rank", arm, UNSTEERED) for arm in (STEERED, ZEROED)),
]


def summary_of(samples: pd.DataFrame) -> pd.DataFrame:
    """One row a prompt and arm. ``low`` and ``high`` bound the rate of transport."""
    rows = []
    for (prompt, arm), seeds in samples.groupby(["prompt", "arm"], sort=False):
        count, ranks = Count.of(seeds["transport"]), seeds["steered_rank"].dropna()
        low, high = exact_interval(count)
        rows.append(
            {
                "prompt": prompt,
                "arm": arm,
                "seeds": count.trials,
                "transport": count.successes,
                "low": low,
                "high": high,
                "hit": seeds["hit"].sum(),
                "degenerate": seeds["degenerate"].sum(),
                "median_steered_rank": upper_median(ranks) if len(ranks) else np.nan,
                "kl": seeds["kl"].mean(),
            }
        )
    return pd.DataFrame(rows)


def comparisons_of(samples: pd.DataFrame) -> pd.DataFrame:
    """One row a test. ``wins`` and ``losses`` count the seeds in which ``arm`` did better and worse than ``against``.

    Arms share their seeds, so the paired test decides. Fisher's takes them for independent, as the post does.
    """
    rows = []
    for prompt, own in samples.groupby("prompt"):
        arms = dict(iter(own.set_index("seed").groupby("arm")))
        for measure, arm, against in _COMPARISONS:
            if arm in arms and against in arms:
                a, b, is_count = arms[arm][measure], arms[against][measure], measure == "transport"
                gain = a - b if is_count else b - a  # a lower rank is better
                wins, losses = int((gain > 0).sum()), int((gain < 0).sum())
                fisher = fisher_p(Count.of(a), Count.of(b)) if is_count else np.nan
                rows.append((prompt, measure, arm, against, wins, losses, fisher, sign_p(wins, losses)))
    table = pd.DataFrame(
        rows, columns=["prompt", "measure", "arm", "against", "wins", "losses", "fisher_p", "paired_p"]
    )
    for test in ("fisher", "paired"):
        made = table[f"{test}_p"].dropna()
        table[f"{test}_holm"] = pd.Series(holm(made.tolist()), index=made.index)
    clear = table["paired_holm"] <= ERROR_RATE
    table["verdict"] = np.where(clear, np.where(table["wins"] > table["losses"], "better", "worse"), "unclear")
    return table


def paired_power(wins: float, losses: float, seeds: int, tests: int) -> float:
    """How often the paired test says "better" at Holm's strictest step, if seeds win and lose at these rates."""
    differing, binomial = np.arange(1, seeds + 1), scipy.stats.binom
    needed = binomial.isf(ERROR_RATE / tests / 2, differing, 0.5) + 1
    passes = binomial.sf(needed - 1, differing, wins / (wins + losses))
    return float(binomial.pmf(differing, seeds, min(1.0, wins + losses)) @ passes)


def seeds_needed(wins: float, losses: float, tests: int) -> int | None:
    """The fewest tens of seeds that give ``POWER``, or None if no run may have so many."""
    tens = range(10, MAX_SEEDS + 1, 10)
    place = bisect_left(tens, POWER, key=lambda seeds: paired_power(wins, losses, seeds, tests))
    return tens[place] if place < len(tens) else None
