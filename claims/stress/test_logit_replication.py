from claims.logit import conclusions
from claims.logit.runs import answer
from steeraudit.plugin import claims


@claims("*")
def test_the_conclusion_holds_here(claim, evidence):
    claim.check(answer(conclusions, evidence))
