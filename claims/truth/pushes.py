"""What the sections on steering read off one cell: a model, a dataset and a layer.

Summaries carry their tolerances directly, as ``carry`` over 400 draws would be slow and would add them all up.
"""

import math
import statistics
from functools import cached_property

import numpy as np

from steeraudit.errors import Unavailable
from steeraudit.ledger.quantity import NEAR_TIES, STANDARD_ERRORS, Quantity, count_positive, widest
from steeraudit.stats.steering import rank_p, susceptibility, two_sided_p

LEVEL = 0.05


def median(responses):
    return Quantity(statistics.median(response.value for response in responses), widest(responses), no_effect=0.0)


def mean(responses):
    return Quantity(statistics.fmean(response.value for response in responses), widest(responses), no_effect=0.0)


def slope(magnitudes, responses):
    """chi, from A at each magnitude."""
    weight = sum(magnitudes) / sum(h * h for h in magnitudes)
    parts = {name: weight * size for name, size in widest(responses).items()}
    return Quantity(susceptibility(magnitudes, [response.value for response in responses]), parts)


def side_of(quantity):
    """1 or -1, which is a near-tie if noise could flip it."""
    return Quantity(math.copysign(1, quantity.value), {NEAR_TIES: 2 * (abs(quantity.value) <= quantity.tolerance)})


def below(p, draws, level=LEVEL):
    """Positive if a rank p is strictly below the level. It moves in steps, so the bar lies between two of them."""
    return (math.ceil(round(level * draws, 9)) - 0.5) / draws - p


def on_side(p, response, side):
    """A rank p on the response's own side, as a p on the given one."""
    return p if side * response.value >= 0 else 1 - p


class Null:
    """The responses to random directions, of which ``unreplayed`` were not the author's directions."""

    def __init__(self, draws, unreplayed=0):
        self.values = np.array([draw.value for draw in draws])
        self.draws = len(draws)
        self._parts = widest(draws)
        self._unreplayed = unreplayed

    @property
    def sd(self):
        sd = self.values.std(ddof=1)
        return Quantity(sd, self._parts | self._sampling_error(sd / math.sqrt(2)))

    def p(self, response):
        """The post's one-sided p."""
        return self._rank(rank_p(response.value, self.values), response, self.values - response.value)

    def two_sided_p(self, response):
        return self._rank(two_sided_p(response.value, self.values), response, abs(self.values) - abs(response.value))

    def clearance(self, response, side, level=LEVEL):
        """Positive if the response clears the null on that side: 1 for the true completion, -1 for the false."""
        return below(on_side(self.p(response), response, side), self.draws, level)

    def _rank(self, p, response, distances):
        ties = np.mean(abs(distances) <= response.tolerance + sum(self._parts.values()))
        share = (p * self.draws + 1) / (self.draws + 2)  # so that a p of zero has an error too
        parts = dict.fromkeys([*self._parts, *response.parts], 0.0)  # among which may be unknown noise
        return Quantity(p, parts | {NEAR_TIES: ties} | self._sampling_error(math.sqrt(share * (1 - share))))

    def _sampling_error(self, of_one_draw):
        error = of_one_draw * math.sqrt(self._unreplayed) / self.draws
        return {"sampling error": STANDARD_ERRORS * error} if self._unreplayed else {}


class Cell:
    """The claim's own cell, unless it declares several. A is at h = 1 where no h is given."""

    def __init__(self, evidence, dataset=None, part=None):
        self._evidence = evidence
        self.dataset = dataset or evidence.claim.dataset
        self._names = {"dataset": self.dataset, "part": part}
        self.layer = self.settings("steering").layer

    def __str__(self):
        return f"{self.dataset}, layer {self.layer}"

    def settings(self, experiment):
        return self._evidence.settings(experiment, **self._names)

    def table(self, experiment):
        return self._evidence.table(experiment, **self._names)

    def responses(self, direction, h=1, column="antisym"):
        """A by seed, from the experiment that the post quotes for the direction."""
        settings = self.settings("steering")
        if direction not in settings.directions:
            return self.arm(direction)
        table = self.table("steering")
        return [table.loc[(self.layer, direction, h, seed), column] for seed in range(settings.seeds)]

    def arm(self, direction):
        """A by seed, for a push of one full-sample gap."""
        settings, table = self.settings("steering_arms"), self.table("steering_arms")
        seeds = settings.seeds if direction == "perp" else settings.few_seeds
        return [table.loc[(self.layer, direction, 1, seed), "antisym"] for seed in range(seeds)]

    def median(self, direction):
        return self._from_rows(lambda: median(self.responses(direction)), direction, "antisym_median")

    def slopes(self, direction):
        """chi by seed."""
        magnitudes = self.settings("steering").magnitudes
        by_seed = zip(*(self.responses(direction, h) for h in magnitudes), strict=True)
        return [slope(magnitudes, responses) for responses in by_seed]

    def positive_seeds(self, direction):
        return count_positive(self.responses(direction))

    def sigmas(self, direction):
        """The median's distance from zero, in standard deviations of the null."""
        return abs(self.median(direction)) / self.null().sd

    def p(self, direction):
        """The rank p of the seed mean."""
        return self._from_rows(lambda: self.null().p(mean(self.responses(direction))), direction, "p_cell")

    def significance(self, direction):
        """Positive if the seed mean clears the null on either side."""
        return below(self.p(direction), self.settings("steering_null").draws)

    def clearance(self, direction, side):
        """Positive if it does so on the given side."""
        p = on_side(self.p(direction), mean(self.responses(direction)), side)
        return below(p, self.settings("steering_null").draws)

    def null(self, h=1):
        return Null(self._draws(h), self._unreplayed)

    def null_of_slopes(self):
        magnitudes = self.settings("steering_null").magnitudes
        by_draw = zip(*map(self._draws, magnitudes), strict=True)
        return Null([slope(magnitudes, responses) for responses in by_draw], self._unreplayed)

    def gradient(self, direction, column="cosine"):
        return self.table("gradient").loc[(self.layer, direction), column]

    def _draws(self, h, column="antisym"):
        table = self.table("steering_null")
        return [table.loc[(self.layer, h, draw), column] for draw in range(self.settings("steering_null").draws)]

    @cached_property
    def _unreplayed(self):
        try:
            return sum(not replayed.value for replayed in self._draws(1, "replayed"))
        except Unavailable:  # the author's table has no such column, and its draws are the author's
            return 0

    def _from_rows(self, readout, direction, column):
        """Only where a record lacks the rows, and the claim declares it, the author's own summary stands in."""
        try:
            return readout()
        except Unavailable:
            if self._evidence.kind != "recorded" or "steering_summary" not in self._evidence.claim.experiments:
                raise
            return self.table("steering_summary").loc[(self.layer, direction), column]


def cells(evidence):
    """Every cell that the claim declares."""
    return [Cell(evidence, dataset, part) for dataset in evidence.claim.datasets for part in evidence.claim.parts]
