import math
from dataclasses import replace

import numpy as np

from claims.truth.gaussians import sampled
from steeraudit.data.pairs import Pair
from steeraudit.data.statements import Statements
from steeraudit.experiments.gradient import gradient
from steeraudit.experiments.steering import steering
from steeraudit.ledger.quantity import carry
from steeraudit.plugin import claims
from steeraudit.stats.directions import projected
from steeraudit.stats.scatter import ClassScatter
from steeraudit.stats.steering import susceptibility

GAP = np.array([2.0, 1.0, 0.5, 0])
VARIANCES = np.array([4.0, 1, 1, 1])


class Toy:
    """A model of one block. Each pair's score is linear in the push, less ``damage`` times its squared length."""

    def __init__(self, evidence, damage=1.0):
        rng, self._evidence, self._damage = evidence.rng(), evidence, damage
        self._x, labels = sampled(rng, 200, GAP, VARIANCES)
        self._slopes = {Pair(str(i), " a", " b"): rng.standard_normal(len(GAP)) for i in range(8)}
        self._statements = Statements(("",) * len(labels), labels, pairs=tuple(self._slopes))

    def activations(self, texts):
        return np.stack([self._x, self._x])

    def gradients(self, pairs, layer=None, loss_scale=None):
        return np.array([self._slopes[pair] for pair in pairs])

    def scores(self, pairs, layer, pushes):
        return pushes @ self.gradients(pairs).T - self._damage * np.sum(pushes**2, axis=1, keepdims=True)

    def steered(self):
        return steering(self, self._statements, replace(self._evidence.settings("steering", part="L1"), seeds=1))

    def overlaps(self):
        settings = replace(self._evidence.settings("gradient", part="L1"), resamples=1)
        return gradient(self, self._statements, settings).set_index("direction")


@claims("*.identity")
def test_the_gradient_predicts_the_slope(claim, evidence):
    toy = Toy(evidence)
    predicted, steered = toy.overlaps()["predicted_chi"], toy.steered().groupby("direction")
    claim.check({name: susceptibility(rows["h"], rows["antisym"]) - predicted[name] for name, rows in steered})


@claims("*.even_cancels")
def test_damage_leaves_the_odd_part_alone(claim, evidence):
    change = Toy(evidence).steered()["antisym"] - Toy(evidence, damage=0).steered()["antisym"]
    claim.check({"change in A": change.abs().max()})


@claims("*.decomposition")
def test_the_slope_splits_over_the_plane(claim, evidence):
    table = Toy(evidence).overlaps()
    chi, cos = table["predicted_chi"], table.loc["plain", "cos_theta_v1"]
    claim.check({"plain minus the sum": chi["plain"] - cos * chi["v1"] - math.sqrt(1 - cos**2) * chi["perp"]})


@claims("*.perp_is_e2")
def test_the_projected_direction_is_the_second_axis(claim, evidence):
    scatter = ClassScatter(*sampled(evidence.rng(), 200, GAP, VARIANCES))
    axes, triangle = np.linalg.qr(np.column_stack([scatter.leading_axis(), scatter.gap]))
    claim.check({"distance": np.linalg.norm(projected(scatter) - np.sign(triangle[1, 1]) * axes[:, 1])})


@claims("*.random_cos")
def test_cosine_of_a_random_direction(claim, evidence):
    claim.check(1 / math.sqrt(evidence.printed("truth.setup.width.2_8b").value))


@claims("*.dominance")
def test_when_the_second_term_matters(claim, evidence):
    cosine = evidence.printed("truth.rogue.alignment.counterfact.L28")
    claim.check(carry(lambda cos: math.log10(cos / math.sqrt(1 - cos**2)), cosine))
