from claims.logit import conclusions
from claims.logit.runs import Runs, sampled_cell
from steeraudit.data.catalog import inputs_of
from steeraudit.ledger.comparisons import unpaired_lead
from steeraudit.plugin import claims


@claims("*.baseline")
def test_sampled_cell(claim, evidence):
    claim.check(sampled_cell(evidence))


@claims("*.steered", "*.rank")
def test_the_arm_that_transports_most(claim, evidence):
    transport = Runs(evidence, column="transport")
    claim.check(Runs(evidence).sampled(max(transport.steered, key=lambda arm: transport[arm].sum())))


@claims("*.depends")
def test_the_gain_varies(claim, evidence):
    claim.check(conclusions.depends(evidence))


@claims("*.depends.derived")
def test_the_printed_counts_vary(claim, evidence):
    cells = ("fantasy.town", "space.town", "fantasy.beach")
    best, other_concept, other_prompt = (evidence.printed_count(f"logit.general.{cell}.steered") for cell in cells)
    claim.check(
        {"on the concept": unpaired_lead(best, other_concept), "on the prompt": unpaired_lead(best, other_prompt)}
    )


@claims("*.no_predictor")
def test_not_checkable(claim):
    """The ledger says why."""


@claims("*.concepts")
def test_the_concepts_that_ship(claim):
    claim.check(len(inputs_of(concept=True)))
