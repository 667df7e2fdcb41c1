"""What ``logit`` found, in plain words."""

import math
from typing import TYPE_CHECKING

import pandas as pd

from steeraudit.diagnose import logit_control_words as controls
from steeraudit.diagnose.diagnosis import ERROR_RATE, Diagnosis, Section
from steeraudit.diagnose.logit_comparisons import POWER, paired_power, seeds_needed
from steeraudit.diagnose.logit_control_words import on_prompts
from steeraudit.diagnose.logit_defaults import MAX_SEEDS
from steeraudit.diagnose.logit_sampling import STEERED, UNSTEERED, ZEROED
from steeraudit.report.counted import counted
from steeraudit.stats.transport import RUN_LIMIT, VARIETY_FLOOR

if TYPE_CHECKING:
    from steeraudit.diagnose.logit_result import LogitResult

_SMALL_GAIN = 0.1  # of the seeds: the post's 3/30


def diagnosis(result: "LogitResult") -> Diagnosis:
    sections = [_effect(result), _by_arm(result), _ranks(result), controls.boosted_words(result)]
    if result.boosted["held_out"].any():
        sections.append(controls.zeroing(result))
    sections += [controls.other_offsets(result), _power(result), _texts(result)]
    if warnings := result.warnings:
        sections.insert(
            0, Section("Anything to check first?", f"{counted(len(warnings), 'warning')}.", "warn", warnings)
        )
    return Diagnosis(f"Logit steering of {result.facts['model']}", _headline(result), sections)


def _better_and_worse(result: "LogitResult", measure: str = "transport") -> list[list[int]]:
    """The prompts on which steering helps, and those on which it does harm."""
    return [result.prompts_where(STEERED, verdict, UNSTEERED, measure) for verdict in ("better", "worse")]


def _headline(result: "LogitResult") -> str:
    totals, texts = (
        result.summary.groupby("arm")["transport"].sum(),
        len(result.concept.prompts) * result.settings.seeds,
    )
    counts = f"{totals[STEERED]} of {counted(texts, 'steered text')} reached it, against {totals[UNSTEERED]} unsteered"
    better, worse = _better_and_worse(result)
    if better:
        harm = f", but fewer {on_prompts(worse)}" if worse else ""
        found = f"Steering brings more texts to the concept {on_prompts(better)}{harm}. In all, {counts}."
        hits = result.summary[result.summary["prompt"].isin(better)].groupby("arm")["hit"].sum()
        if hits[STEERED] <= hits[UNSTEERED]:
            found += " Hits did not rise, though: the gain is in fewer degenerate texts."
        return f"{found} {controls.survival(result)[2]} {controls.specificity(result)[2]}"
    if worse:
        return f"Steering brings fewer sound texts to the concept {on_prompts(worse)}. In all, {counts}."
    doubt = "" if _has_power(result) else " The seeds are too few to rule out a small effect."
    return f"Steering is not shown to bring texts to the concept: {counts}.{doubt}"


def _effect(result: "LogitResult") -> Section:
    shares = {
        (row["prompt"], row["arm"]): f"{row['transport']}/{row['seeds']} ({row['low']:.0%} to {row['high']:.0%})"
        for _, row in result.summary.iterrows()
    }
    rows = [
        [
            str(prompt),
            *(shares[prompt, arm] for arm in (UNSTEERED, STEERED)),
            f"+{test.wins} -{test.losses}",
            *(f"{test[f'{kind}_p']:.2g} ({test[f'{kind}_holm']:.2g})" for kind in ("fisher", "paired")),
        ]
        for prompt, test in result.compared(STEERED, UNSTEERED).iterrows()
    ]
    table = pd.DataFrame(rows, columns=["prompt", UNSTEERED, STEERED, "won, lost", "Fisher p", "paired p"])
    paragraphs = [
        "A text counts, as transport, if it has a held-out word and is not degenerate. Intervals are exact, at 95%. "
        "Arms share their seeds, so the paired test decides: it counts the seeds that steering won and lost.",
        f"In brackets, p is corrected by Holm's method for the run's {len(result.comparisons)} comparisons, and a yes "
        f"needs {ERROR_RATE} or less. So at most {ERROR_RATE:.0%} of runs report a difference that is not there.",
    ]
    prompts = [f"prompt {number}: {text}" for number, text in enumerate(result.concept.prompts, start=1)]
    question = "Does steering bring texts to the concept?"
    better, worse = _better_and_worse(result)
    if better and worse:
        answer = f"Yes {on_prompts(better)}, but it does harm {on_prompts(worse)}."
        return Section(question, answer, "warn", paragraphs, table, prompts)
    if better:
        return Section(question, f"Yes, {on_prompts(better)}.", "good", paragraphs, table, prompts)
    if worse:
        return Section(question, f"No: it does harm {on_prompts(worse)}.", "bad", paragraphs, table, prompts)
    return Section(question, "Not shown.", "bad" if _has_power(result) else "warn", paragraphs, table, prompts)


def _by_arm(result: "LogitResult") -> Section:
    table = result.summary[["prompt", "arm", "transport", "hit", "degenerate"]].astype(str)
    table["median rank"] = ["none" if math.isnan(r) else f"{r:,.0f}" for r in result.summary["median_steered_rank"]]
    table["KL"] = result.summary["kl"].map("{:.2f}".format)
    paragraphs = [
        f"Counts are of {counted(result.settings.seeds, 'seed')}. A hit is a held-out word, with any ending. A text is "
        f"degenerate if a word comes {RUN_LIMIT} times running, or at most {VARIETY_FLOOR:.0%} of its words are "
        "distinct; it can be nonsense without that. KL is the dose: the mean divergence from the unsteered "
        "distribution over steered steps, in nats."
    ]
    totals = result.summary.groupby("arm")[["hit", "degenerate"]].sum()
    hits, decayed = (f"{totals[name][UNSTEERED]} to {totals[name][STEERED]}" for name in totals)
    answer = f"Hits go from {hits}, and degenerate texts from {decayed}."
    return Section("Hits, or broken texts?", answer, "quiet", paragraphs, table)


def _ranks(result: "LogitResult") -> Section:
    question, measure = "Do the held-out words rise in rank?", "steered_rank"
    if result.samples[measure].isna().all():
        reason = "No held-out word is a single token, or every text ended before steering began."
        return Section(question, "They have no rank.", "quiet", [reason])
    rows = [
        [str(test.prompt), test.arm, f"+{test.wins} -{test.losses}", f"{test.paired_holm:.2g}", test.verdict]
        for _, test in result.comparisons[result.comparisons["measure"] == measure].iterrows()
    ]
    table = pd.DataFrame(
        rows, columns=["prompt", "arm, against unsteered", "seeds won, lost", "corrected p", "verdict"]
    )
    paragraphs = [
        "A text's rank is the best that any held-out token reached over the steered steps, where 0 is the likeliest "
        "token. The medians are above. A word can rise and never be written, and a boosted one rises by construction."
    ]
    risen, fallen = _better_and_worse(result, measure)
    doubts = [f"they fall {on_prompts(fallen)}"] if fallen else []
    if not risen:
        return Section(question, f"No: {doubts[0]}." if fallen else "Not shown.", "warn", paragraphs, table)
    if result.boosted["held_out"].any() and not result.prompts_where(ZEROED, "better", UNSTEERED, measure):
        doubts.insert(0, "not clearly once zeroed")
    if doubts:
        return Section(question, f"Yes, {on_prompts(risen)}, but {', and '.join(doubts)}.", "warn", paragraphs, table)
    return Section(question, f"Yes, {on_prompts(risen)}.", "good", paragraphs, table)


def _has_power(result: "LogitResult") -> bool:
    return paired_power(_SMALL_GAIN, 0, result.settings.seeds, len(result.comparisons)) >= POWER


def _power(result: "LogitResult") -> Section:
    seeds, tests = result.settings.seeds, len(result.comparisons)
    cases = {
        f"as seen on prompt {prompt}": (test.wins / seeds, test.losses / seeds)
        for prompt, test in result.compared(STEERED, UNSTEERED).iterrows()
        if test.wins > test.losses
    } | {"a small one": (_SMALL_GAIN, 0)}
    rows = [
        [
            name,
            f"{won:.0%}",
            f"{lost:.0%}",
            f"{paired_power(won, lost, seeds, tests):.0%}",
            str(seeds_needed(won, lost, tests) or f"over {MAX_SEEDS:,}"),
        ]
        for name, (won, lost) in cases.items()
    ]
    table = pd.DataFrame(
        rows, columns=["true effect", "seeds won", "lost", f"power at {seeds:,}", f"seeds for {POWER:.0%} power"]
    )
    paragraphs = [
        "Power is the chance of a yes on one prompt, at the strictest step of the correction. Rates seen in few seeds "
        "are rough. Choose the seeds once: adding more until the answer is yes voids the error rate."
    ]
    question = "Are there enough seeds?"
    if _has_power(result):
        return Section(question, f"Yes, for a gain in {_SMALL_GAIN:.0%} of them.", "good", paragraphs, table)
    if result.effect:
        return Section(question, "For what was found, but not for small differences.", "quiet", paragraphs, table)
    return Section(question, "Too few to tell.", "warn", paragraphs, table)


def _texts(result: "LogitResult") -> Section:
    lines = []
    for number, prompt in enumerate(result.concept.prompts, start=1):
        own = result.samples[result.samples["prompt"] == number]
        transport, texts = (own.pivot(index="seed", columns="arm", values=name) for name in ("transport", "text"))
        seed = int((transport[STEERED] > transport[UNSTEERED]).argmax())
        arms = [arm for arm in (UNSTEERED, STEERED, ZEROED) if arm in texts]
        lines += [f"seed {seed}, {arm}: {prompt}{texts[arm][seed]}" for arm in arms]
    meaning = (
        "For each prompt, the first seed that steering won, or else seed 0. So these flatter it; samples.csv has every "
        f"text. Steering starts after {result.settings.start} tokens."
    )
    return Section("What do the texts look like?", "Some samples.", "quiet", [meaning], quoted=lines)
