from statistics import NormalDist

import numpy as np

from claims.truth.gaussians import exact, sampled, seed
from steeraudit.ledger.quantity import about
from steeraudit.plugin import claims
from steeraudit.stats.arrays import unit
from steeraudit.stats.null import decoding_null, random_directions

AXIS, DIAGONAL = np.array([1, 0, 0]), unit(np.ones(3))


@claims("truth.theory.sphere_uniform")
def test_gaussian_draws_favour_no_direction(claim, evidence):
    def fourth_moment(along):
        return evidence.simulate(lambda rng: np.mean((random_directions(100, 3, seed(rng)) @ along) ** 4))

    uniform = 1 / 5  # on the sphere in three dimensions, each overlap is uniform on [-1, 1]
    claim.check({"an axis": fourth_moment(AXIS) - uniform, "a diagonal": fourth_moment(DIAGONAL) - uniform})


@claims("truth.theory.cube_not_uniform")
def test_cube_draws_favour_the_diagonals(claim, evidence):
    def trial(rng):
        directions = unit(rng.uniform(-1, 1, (100, 3)))
        return np.mean((directions @ DIAGONAL) ** 4 - (directions @ AXIS) ** 4)

    claim.check({"a diagonal over an axis": evidence.simulate(trial)})


@claims("truth.theory.random_overlap", "truth.theory.random_gap")
def test_overlap_with_a_fixed_vector_is_normal(claim, evidence):
    d, norm = 128, claim.given["norm"]
    fixed = norm * unit(np.arange(d, dtype=float))

    def moment(power):
        def trial(rng):
            return np.mean((random_directions(25, d, seed(rng)) @ fixed * np.sqrt(d) / norm) ** power)

        return evidence.simulate(trial)

    claim.check({"mean": moment(1), "variance": moment(2) - 1, "fourth moment": about(moment(4), 3)})


@claims("truth.theory.isotropic_null")
def test_null_under_nearly_isotropic_noise(claim, evidence):
    gap, variances = np.ones(64), np.linspace(0.8, 1.2, 64)
    null = decoding_null(*exact(gap, variances), draws=1000, seed=seed(evidence.rng()))
    scale = np.linalg.norm(gap) / np.sqrt(variances.sum())
    half_normal = {share: scale * NormalDist().inv_cdf((1 + share) / 2) for share in (0.5, 0.95)}
    claim.check({f"quantile {q}": about(np.quantile(null.dprime, q), law) for q, law in half_normal.items()})


@claims("truth.theory.null_grows")
def test_null_rises_with_the_separation(claim, evidence):
    def bar(separation):
        rng = evidence.rng()  # the same noise and directions at each separation
        rows = sampled(rng, 600, separation * unit(np.ones(16)))
        return np.percentile(decoding_null(*rows, draws=200, seed=seed(rng)).auroc, 95)

    bars = {separation: bar(separation) for separation in (0, 1, 3)}
    claim.check({"d' of 1 over 0": bars[1] - bars[0], "d' of 3 over 1": bars[3] - bars[1]})


def folded_aurocs(evidence, draws):
    rng = evidence.rng()
    return decoding_null(*sampled(rng, 100, np.full(8, 0.5)), draws=draws, seed=seed(rng)).auroc


@claims("truth.theory.folded_floor")
def test_folding_puts_a_floor_at_chance(claim, evidence):
    claim.check({"draws below one half": (folded_aurocs(evidence, 200) < 0.5).sum()})


@claims("truth.null.false_positive")
def test_share_of_random_directions_that_pass(claim, evidence):
    pool, draws = folded_aurocs(evidence, 1000), evidence.settings("layer_sweep").null_draws

    def trial(rng):
        null, others = np.split(rng.permutation(pool), [draws])
        return np.mean(others > np.percentile(null, 95))

    claim.check(evidence.simulate(trial))
