from claims.logit import conclusions
from claims.logit.runs import answer, sampled_cell
from steeraudit.plugin import claims


@claims("*.transport", "*.rank")
def test_sampled_cell(claim, evidence):
    claim.check(sampled_cell(evidence))


@claims("*.cos")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.K200.cos.derived")
def test_the_even_blend_is_the_same_vector(claim, evidence):
    claim.check(evidence.printed("logit.lambda.l050.cos"))


@claims("*.window", "*.onset", "*.persists", "*.dilution", "*.no_unique_optimum")
def test_conclusion(claim, evidence):
    claim.check(answer(conclusions, evidence))


@claims("*.max_alignment*")
def test_the_reference_is_nearest_to_itself(claim, evidence):
    claim.check(conclusions.max_alignment(evidence))


@claims("*.no_unique_optimum.derived")
def test_a_printed_neighbour_does_as_well(claim, evidence):
    successes = {k: evidence.printed_count(f"logit.k.K{k}.transport").successes for k in (150, 200, 250)}
    claim.check(successes[200] - max(successes[150], successes[250]))
