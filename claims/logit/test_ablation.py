from dataclasses import replace

from claims.logit import conclusions
from claims.logit.printed import ablation_count
from claims.logit.runs import Runs, answer, sampled_cell
from steeraudit.ledger.comparisons import unpaired_lead
from steeraudit.plugin import claims


def ablation_leads(evidence, condition, others):
    count = ablation_count(evidence, condition)
    return {f"{condition} above {other}": unpaired_lead(count, ablation_count(evidence, other)) for other in others}


def factorial_leads(evidence, controls):
    counts = {name: evidence.printed_count(f"logit.factorial.{name}") for name in ("perz_t200", *controls)}
    return {f"perz_t200 above {name}": unpaired_lead(counts["perz_t200"], counts[name]) for name in controls}


@claims("*.n3", "*.n30", "*.none.rank", "*.full200.rank")
def test_sampled_cell(claim, evidence):
    claim.check(sampled_cell(evidence))


@claims("*.rank0_seeds")
def test_seeds_that_reach_the_top(claim, evidence):
    claim.check(Runs(evidence).sampled(claim.at["arm"], lambda ranks: ranks == 0))


@claims("*.small_k.rank")
def test_the_ranks_under_few_coordinates(claim, evidence):
    arms = map(Runs(evidence).sampled, conclusions.SMALL)
    claim.check([replace(arm, post_seeds=int(claim.given["seeds"])).median() for arm in arms])


@claims("*.effect", "*.no_single_coordinate", "*.largest_not_driving", "*.identity_matters", "*.magnitudes_matter")
def test_conclusion(claim, evidence):
    claim.check(answer(conclusions, evidence))


@claims("*.no_single_coordinate.derived")
def test_the_printed_count_survives_the_deletion(claim, evidence):
    claim.check(ablation_leads(evidence, "minus_largest", ["none"]))


@claims("*.largest_not_driving.derived")
def test_the_printed_top_200_beat_fewer(claim, evidence):
    claim.check(ablation_leads(evidence, "full200", conclusions.SMALL))


@claims("*.identity_matters.derived")
def test_the_printed_top_200_beat_random_coordinates(claim, evidence):
    claim.check(factorial_leads(evidence, ["rand200", "magmatch200"]) | ablation_leads(evidence, "full200", ["rand50"]))


@claims("*.magnitudes_matter.derived")
def test_the_printed_top_200_beat_other_weights(claim, evidence):
    claim.check(factorial_leads(evidence, ["shuffle200", "equal200"]))
