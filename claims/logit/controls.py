"""Questions that the post does not ask, named as those of ``conclusions`` are."""

import math
from dataclasses import replace

from claims.logit.conclusions import FULL, PARTIAL_BLENDS, SMALL
from claims.logit.runs import UNSTEERED, Runs
from steeraudit.experiments.logit.groups import PROMPTS
from steeraudit.ledger.comparisons import clearest_lead
from steeraudit.ledger.quantity import NEAR_TIES
from steeraudit.stats.counts import Count, fisher_p, holm, paired_p, power


def words_unboosted(evidence):
    """If the twin moves some word across the edge, that puts in doubt only those whose places are near it."""
    table, edge, margins = evidence.held_out_words(), evidence.settings("held_out_words").k + 0.5, {}
    for word, place in table.filled("place").items():
        margin, clear = 0.5 - table.loc[word, "boosted"], abs(place.value - edge) > place.tolerance
        margins[word] = replace(margin, parts={**margin.parts, NEAR_TIES: 0}) if clear else margin
    return margins


def tokens_unboosted(evidence):
    return evidence.offset_geometry().loc[FULL, "n_leaked"]


def no_padding(evidence):
    return evidence.offset_geometry().loc[FULL, "n_padding"]


def random_removes(evidence):
    return evidence.offset_geometry().loc["minus_random", "n_removed"]


def outside_is_special(evidence):
    table = evidence.offset_geometry()
    return {"random minus top R_row": table.loc[FULL, "random_r_row"] - table.loc[FULL, "r_row"]}


def weights_are_uneven(evidence):
    table = evidence.offset_geometry()
    return {"top150 minus equal200": table.loc["top150", "cosine"] - table.loc["equal200", "cosine"]}


def boosted_take_over(evidence):
    steps = evidence.fixed_text().filled("boosted_log_p")
    return {"mean log probability above that of a half": sum(steps.values()) / len(steps) - math.log(0.5)}


def small_k_no_stronger(evidence):
    table = evidence.forced_text()
    return {"KL of top200 minus top50": table.loc[FULL, "kl"] - table.loc["top50", "kl"]}


def survives_removal(evidence):
    return Runs(evidence).above(["minus_held_out"])


def removal_is_free(evidence):
    return Runs(evidence).like(["minus_held_out"], FULL)


def survives_a_member(evidence):
    return Runs(evidence).like(["minus_member"], FULL)


def prefix_no_help(evidence):
    runs = Runs(evidence)
    return runs.above([FULL]) | runs.not_above(["reads_prefix"], FULL)


def beats(evidence):
    return Runs(evidence).above([FULL], [evidence.claim.at["arm"]])


def steered_ranks(evidence):
    runs = Runs(evidence, column="steered_rank")
    return runs.above([UNSTEERED, *SMALL], [FULL])


def degenerates(evidence):
    return Runs(evidence, column="degenerate").above([FULL])


def forcing_when_filtered(evidence):
    return Runs(evidence, probe="lex").above([FULL])


def reaches(evidence):
    cells = [Runs(evidence, prompt=prompt) for prompt in PROMPTS]
    pairs = [(runs[arm], runs[UNSTEERED]) for runs in cells for arm in runs.steered]
    return {"some prompt and K above no steering": clearest_lead(pairs)}


def fisher(evidence):
    return _fisher_p(Runs(evidence), FULL)


def paired(evidence):
    runs = Runs(evidence)
    return paired_p(runs[FULL], runs[UNSTEERED])


def corrected(evidence):
    runs = Runs(evidence)
    return holm([_fisher_p(runs, arm) for arm in PARTIAL_BLENDS])[PARTIAL_BLENDS.index("top200_l075")]


def powered(evidence):
    runs = Runs(evidence)
    return power(runs[FULL].mean(), runs[UNSTEERED].mean(), runs.settings.post_seeds)


def _fisher_p(runs, arm):
    return fisher_p(Count.of(runs[arm]), Count.of(runs[UNSTEERED]))
