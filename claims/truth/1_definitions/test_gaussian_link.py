from statistics import NormalDist

import numpy as np

from claims.truth.gaussians import sampled
from steeraudit.plugin import claims
from steeraudit.stats.scores import auroc, dprime, gaussian_auroc

LABELS = np.arange(2000) % 2 == 1


@claims("truth.theory.auroc.*")
def test_auroc_of_gaussian_classes(claim, evidence):
    separation = claim.given["dprime"]

    def trial(rng):
        return auroc(rng.standard_normal(len(LABELS)) + separation * LABELS, LABELS)

    claim.check(evidence.simulate(trial) if evidence.kind == "simulated" else gaussian_auroc(separation))


@claims("truth.theory.phi_arg.d1")
def test_argument_of_the_link(claim, evidence):
    claim.check(NormalDist().inv_cdf(gaussian_auroc(claim.given["dprime"])))


@claims("truth.theory.gauss_link", "truth.theory.unequal_variance")
def test_dprime_gives_the_auroc(claim, evidence):
    labels = LABELS[:1000]
    spread = np.where(labels, claim.given["true_sd"], claim.given["false_sd"])

    def trial(rng):
        scores = rng.standard_normal(len(labels)) * spread + labels
        return auroc(scores, labels) - gaussian_auroc(float(dprime(scores, labels)))

    claim.check({"AUROC less the link": evidence.simulate(trial)})


def both_signs(evidence):
    rows = sampled(evidence.rng(), 100, [1, 1])
    return rows.score(np.array([[1, 0], [-1, 0]]))


@claims("truth.theory.sign_blind")
def test_dprime_ignores_the_sign(claim, evidence):
    forwards, backwards = both_signs(evidence).dprime
    claim.check({"d'": forwards - backwards})


@claims("truth.theory.auroc_flip")
def test_auroc_mirrors_with_the_sign(claim, evidence):
    forwards, backwards = both_signs(evidence).auroc
    claim.check({"AUROC": backwards - (1 - forwards)})


def tied_scores(evidence):
    return np.round(evidence.rng().standard_normal(len(LABELS)) + LABELS, 1)


@claims("truth.theory.roc_area")
def test_area_is_the_win_rate(claim, evidence):
    scores = tied_scores(evidence)
    above = scores > np.append(np.unique(scores)[::-1], -np.inf)[:, None]
    false_rate, true_rate = above[:, ~LABELS].mean(axis=1), above[:, LABELS].mean(axis=1)
    area = np.diff(false_rate) @ (true_rate[1:] + true_rate[:-1]) / 2
    claim.check({"area": area - auroc(scores, LABELS)})


@claims("truth.theory.roc_extremes")
def test_perfect_and_useless_scores(claim, evidence):
    alike = np.repeat(evidence.rng().standard_normal(len(LABELS) // 2), 2)
    claim.check({"perfect": auroc(LABELS, LABELS) - 1, "useless": auroc(alike, LABELS) - 0.5})


@claims("truth.theory.roc_monotone")
def test_auroc_depends_on_order_alone(claim, evidence):
    scores = tied_scores(evidence)
    maps = {"affine": 3 * scores - 7, "exponential": np.exp(scores), "cube": scores**3}
    claim.check({name: auroc(mapped, LABELS) - auroc(scores, LABELS) for name, mapped in maps.items()})
