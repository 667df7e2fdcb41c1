import numpy as np

from claims.truth.gaussians import exact, sampled
from steeraudit.experiments.superposition import without_components
from steeraudit.plugin import claims
from steeraudit.stats.arrays import unit
from steeraudit.stats.directions import fisher, mass_mean
from steeraudit.stats.scatter import ClassScatter

GAP = np.array([2.0, 1, 0, 0])
UNEVEN = np.array([25.0, 1, 2, 3])


def average_covariance(rows, ddof):
    return sum(np.cov(rows.x[members].T, ddof=ddof) for members in (rows.labels, ~rows.labels)) / 2


def unshrunk(scatter):
    return unit(scatter.whitened_gap(rho=0))


@claims("truth.theory.balanced_priors")
def test_balanced_classes_weigh_alike(claim, evidence):
    rows = sampled(evidence.rng(), 40, GAP, UNEVEN)
    misses = ClassScatter(*rows).eigenvalues - np.linalg.eigvalsh(average_covariance(rows, ddof=0))[::-1]
    claim.check({f"eigenvalue {i}": miss for i, miss in enumerate(misses, start=1)})


@claims("truth.theory.singular")
def test_few_rows_leave_the_covariance_singular(claim, evidence):
    d = 32
    rows = sampled(evidence.rng(), d - 2, np.ones(d))
    claim.check({"d over the rank": d - np.linalg.matrix_rank(average_covariance(rows, ddof=0))})


@claims("truth.theory.fisher_optimal")
def test_no_direction_beats_fisher(claim, evidence):
    rng = evidence.rng()
    rows = sampled(rng, 40, GAP, UNEVEN)
    scatter = ClassScatter(*rows)
    best, random = unshrunk(scatter), rng.standard_normal((200, len(GAP)))
    rivals = {"mass-mean": mass_mean(scatter), "random": random, "nearby": best + random / 20}
    claim.check({name: rows.score(best).dprime - rows.score(rival).dprime.max() for name, rival in rivals.items()})


@claims("truth.theory.mahalanobis")
def test_fisher_attains_the_mahalanobis_distance(claim, evidence):
    rows = sampled(evidence.rng(), 40, GAP, UNEVEN)
    scatter = ClassScatter(*rows)
    distance = np.sqrt(scatter.gap @ np.linalg.solve(average_covariance(rows, ddof=1), scatter.gap))
    claim.check({"d'": rows.score(unshrunk(scatter)).dprime - distance})


@claims("truth.theory.mm_equals_fisher", "stress.mm_equals_fisher.eigenvector")
def test_when_the_two_directions_coincide(claim, evidence):
    gap = np.eye(len(UNEVEN))[0] if claim.beside else evidence.rng().standard_normal(len(UNEVEN))
    noises = {"isotropic": np.full(len(UNEVEN), 2), "anisotropic": UNEVEN}
    scatters = {name: ClassScatter(*exact(gap, variances)) for name, variances in noises.items()}
    claim.check(" and ".join(name for name, s in scatters.items() if np.allclose(mass_mean(s), unshrunk(s))))


def whitening_gain(evidence, whiten, n, gap, variances):
    """The population d' of the whitened direction, less that of the mass-mean one, each fitted to ``n`` rows."""

    def trial(rng):
        scatter = ClassScatter(*sampled(rng, n, gap, variances))
        whitened, plain = (abs(u @ gap) / np.sqrt(u**2 @ variances) for u in (whiten(scatter), mass_mean(scatter)))
        return whitened - plain

    return evidence.simulate(trial)


@claims("truth.theory.whitening_helps")
def test_whitening_helps_under_structured_noise(claim, evidence):
    claim.check({"whitened over plain": whitening_gain(evidence, fisher, 100, GAP, UNEVEN)})


@claims("truth.theory.whitening_hurts")
def test_whitening_hurts_with_few_rows(claim, evidence):
    d = 40
    claim.check({"plain over whitened": -whitening_gain(evidence, unshrunk, 8, np.full(d, 0.5), np.ones(d))})


@claims("truth.theory.superposition")
def test_only_a_salient_signal_leaves_with_the_top_component(claim, evidence):
    def before_and_after(gap_in_sds):
        rows = exact(gap_in_sds * np.sqrt(UNEVEN), UNEVEN)
        return without_components(rows, rows, (0, 1)).dprime

    salient, quiet = before_and_after([2, 0.1, 0, 0]), before_and_after([0.1, 2, 0, 0])
    claim.check({"the salient one falls": salient[0] - salient[1], "the quiet one does not": quiet[1] - quiet[0]})


@claims("truth.theory.h1_centroid")
def test_a_unit_push_joins_the_centroids(claim, evidence):
    x, true = sampled(evidence.rng(), 40, GAP, UNEVEN)
    scatter = ClassScatter(x, true)
    pushed = x[~true] + np.linalg.norm(scatter.gap) * mass_mean(scatter)
    claim.check({"distance left": np.linalg.norm(pushed.mean(axis=0) - x[true].mean(axis=0))})


@claims("truth.theory.pr_limits")
def test_participation_ratio_counts_directions(claim, evidence):
    d = len(GAP)
    single, flat = (ClassScatter(*exact(GAP, variances)) for variances in (np.eye(d)[0], np.ones(d)))
    claim.check({"one axis": single.participation_ratio - 1, "flat": flat.participation_ratio - d})
