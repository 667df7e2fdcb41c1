from claims.logit import conclusions
from claims.logit.printed import ablation_count
from claims.logit.runs import answer, sampled_cell
from steeraudit.ledger.comparisons import unpaired_lead
from steeraudit.plugin import claims

RECOMPUTED = ("prefix", "self")


@claims("*.transport", "*.self.cos")
def test_sampled_cell(claim, evidence):
    claim.check(sampled_cell(evidence))


@claims("*.prefix.cos")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.barely_changes", "*.no_help")
def test_conclusion(claim, evidence):
    claim.check(answer(conclusions, evidence))


@claims("*.barely_changes.derived")
def test_the_printed_cosines_are_near_one(claim, evidence):
    claim.check([evidence.printed(f"logit.dynamic.{arm}.cos") for arm in RECOMPUTED])


@claims("*.no_help.derived")
def test_the_printed_static_count_shows_an_effect_and_is_the_highest(claim, evidence):
    static, *others = (evidence.printed_count(f"logit.dynamic.{arm}.transport") for arm in ("static", *RECOMPUTED))
    claim.check(
        {
            "static above none": unpaired_lead(static, ablation_count(evidence, "none")),
            "no other is higher": static.successes + 0.5 - max(other.successes for other in others),
        }
    )
