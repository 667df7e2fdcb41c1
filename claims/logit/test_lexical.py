from claims.logit import conclusions
from claims.logit.runs import sampled_cell
from steeraudit.ledger.comparisons import unpaired_lead
from steeraudit.plugin import claims


@claims("*.hits", "*.rank")
def test_sampled_cell(claim, evidence):
    claim.check(sampled_cell(evidence))


@claims("*.forcing")
def test_only_boosted_words_rise(claim, evidence):
    claim.check(conclusions.forcing(evidence))


@claims("*.forcing.derived")
def test_the_printed_boosted_words_rise_and_their_neighbours_stay_behind(claim, evidence):
    cells = ("lex.steered", "lex.unsteered", "sem.steered")
    boosted, unsteered, related = (evidence.printed_count(f"logit.lexical.{cell}.hits") for cell in cells)
    claim.check(
        {
            "boosted words rise": unpaired_lead(boosted, unsteered),
            "related words stay behind them": unpaired_lead(boosted, related),
        }
    )
