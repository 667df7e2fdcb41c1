from claims.logit import conclusions
from claims.logit.runs import sampled_cell
from steeraudit.plugin import claims


@claims("*200", "*.roww_proj")
def test_sampled_cell(claim, evidence):
    claim.check(sampled_cell(evidence))


@claims("*.normalization")
def test_the_normalizations_are_alike(claim, evidence):
    claim.check(conclusions.normalization(evidence))
