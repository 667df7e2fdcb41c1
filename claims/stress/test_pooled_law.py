from claims.truth.shuffling import fitted, pooled_points
from steeraudit.plugin import claims


@claims("stress.pooled_law.without_70m")
def test_exponent(claim, evidence):
    claim.check(fitted("b", pooled_points(evidence)))
