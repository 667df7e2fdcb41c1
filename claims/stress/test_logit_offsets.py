from claims.logit import controls
from claims.logit.runs import answer
from steeraudit.plugin import claims


@claims("*")
def test_the_offset(claim, evidence):
    claim.check(answer(controls, evidence))
