import numpy as np

from steeraudit.plugin import claims
from steeraudit.stats.scores import auroc, gaussian_auroc


@claims("truth.theory.auroc.*")
def test_auroc_of_gaussian_classes(claim, evidence):
    dprime = claim.given["dprime"]
    labels = np.arange(2000) % 2

    def trial(rng):
        return auroc(rng.standard_normal(len(labels)) + dprime * labels, labels)

    claim.check(evidence.simulate(trial) if evidence.kind == "simulated" else gaussian_auroc(dprime))
