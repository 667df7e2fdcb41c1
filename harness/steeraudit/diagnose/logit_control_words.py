"""What else could explain an effect of ``logit``, in plain words."""

from collections.abc import Iterable
from operator import itemgetter
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from steeraudit.diagnose.diagnosis import Section, Tone, listed
from steeraudit.diagnose.logit_cautions import quoted
from steeraudit.diagnose.logit_sampling import CONTROLS, STEERED, UNSTEERED, ZEROED

if TYPE_CHECKING:
    from steeraudit.diagnose.logit_result import LogitResult

_KL_TOLERANCE = 0.05
_NOTHING = "No effect was shown."


def on_prompts(numbers: Iterable[int]) -> str:
    """As in "on prompts 1 and 3"."""
    ordered = sorted(numbers)
    return f"on prompt{'s' * (len(ordered) > 1)} {listed(ordered)}"


def tests_table(result: "LogitResult", pairs: Iterable[tuple[str, str]]) -> pd.DataFrame:
    """Transport, for each arm against another."""
    counts, rows = result.summary.set_index(["prompt", "arm"])["transport"].to_dict(), []
    for pair in pairs:
        for prompt, test in result.compared(*pair).iterrows():
            arms = [f"{arm} ({counts[prompt, arm]})" for arm in pair]
            rows.append([prompt, *arms, f"+{test.wins} -{test.losses}", f"{test.paired_holm:.2g}", test.verdict])
    columns = ["prompt", "arm (transport)", "against", "seeds won, lost", "corrected p", "verdict"]
    return pd.DataFrame(sorted(rows, key=itemgetter(0)), columns=columns).astype(str)


def boosted_words(result: "LogitResult") -> Section:
    words = result.held_out
    table = words.astype("string").fillna("none").rename(columns=lambda name: name.replace("_", " "))
    paragraphs = [
        f"Tokens are placed by how much the targets favour them, and the first {result.settings.k:,} are boosted. They "
        f"begin {quoted(result.boosted['text'].str.strip(' ').drop_duplicates())}. "
        "A boosted token counts for a word if it "
        "alone would be a hit."
    ]
    question = "Are the held-out words themselves boosted?"
    if not (leaked := words["word"][words["boosted_tokens"] > 0].tolist()):
        return Section(question, "No.", "good", paragraphs, table)
    paragraphs.append(f"A hit on {quoted(leaked)} needs no concept: the offset pushes those very words.")
    return Section(question, f"Yes: {len(leaked)} of {len(words)}.", "warn", paragraphs, table)


def zeroing(result: "LogitResult") -> Section:
    table = tests_table(result, [(ZEROED, UNSTEERED), (STEERED, ZEROED)])
    meaning = (
        f'"{ZEROED}" is the offset without the tokens that count as a hit, at its full length again. The test is '
        "strict: the other boosted tokens can crowd the held-out words out of a text that is on the topic."
    )
    answer, tone, _ = survival(result)
    return Section("Does the effect survive zeroing them?", answer, tone, [meaning], table)


def survival(result: "LogitResult") -> tuple[str, Tone, str]:
    """The answer, its tone, and a sentence for the headline. A test that fails shows no absence."""
    if not (effective := set(result.prompts_where(STEERED, "better", UNSTEERED))):
        return _NOTHING, "quiet", ""
    if result.compared(ZEROED, UNSTEERED).empty:
        return "None is boosted.", "good", "No held-out word is itself boosted."
    if kept := effective & set(result.prompts_where(ZEROED, "better", UNSTEERED)):
        sentence = f"Some of it survives zeroing the boosted held-out words, {on_prompts(kept)}."
        return f"Yes, {on_prompts(kept)}.", "good" if kept == effective else "warn", sentence
    if lost := effective & set(result.prompts_where(STEERED, "better", ZEROED)):
        sentence = "But held-out words are themselves boosted: zeroing them lowers it, and no clear effect is left."
        return f"Not shown, and it falls {on_prompts(lost)}.", "bad", sentence
    return "Not shown.", "warn", "But held-out words are themselves boosted, and it is not shown to survive zeroing."


def other_offsets(result: "LogitResult") -> Section:
    paragraphs = [
        '"random" puts the same values on random tokens, and "shuffled" permutes them among the boosted tokens. Each '
        'is one fixed draw, as long as the offset. "equal KL" rescales it to change the next-token distribution as '
        "much as the offset does where steering starts. The doses can drift apart later: see KL above.",
        "If steering beats random tokens but not shuffled values, the choice of tokens may be all that matters.",
        *_unmatched(result),
    ]
    table = tests_table(result, [(STEERED, control) for control in CONTROLS])
    answer, tone, _ = specificity(result)
    return Section("Does it beat random and shuffled offsets?", answer, tone, paragraphs, table)


def specificity(result: "LogitResult") -> tuple[str, Tone, str]:
    """As ``survival``. A kind of control is beaten on a prompt if it is at both doses."""
    if not (effective := set(result.prompts_where(STEERED, "better", UNSTEERED))):
        return _NOTHING, "quiet", ""
    beaten, others = [], []
    for kind in ("random", "shuffled"):
        wins = (result.prompts_where(STEERED, "better", arm) for arm in CONTROLS if arm.startswith(kind))
        if prompts := effective.intersection(*wins):
            beaten.append(f"the {kind} offsets {on_prompts(prompts)}")
        else:
            others.append(kind)
    caveat = " A KL match was not reached." * bool(_unmatched(result))
    if not beaten:
        return "Not shown.", "warn", f"It is not shown to beat random or shuffled offsets at both doses.{caveat}"
    if others:
        sentence = f"It beats {beaten[0]}, but is not shown to beat the {others[0]} ones.{caveat}"
        return f"Only {beaten[0]}.", "warn", sentence
    return "Yes.", "warn" if caveat else "good", f"It beats {listed(beaten)}.{caveat}"


def _unmatched(result: "LogitResult") -> list[str]:
    doses = result.doses.pivot(index="prompt", columns="arm", values="kl_at_start")
    return [
        f'The KL match was not reached for "{arm}" on prompt {prompt}: {own[arm]:.3g} nats against '
        f"{own[STEERED]:.3g}. That control is not at an equal dose."
        for prompt, own in doses.iterrows()
        for arm in CONTROLS
        if arm.endswith("KL") and not np.isclose(own[arm], own[STEERED], rtol=_KL_TOLERANCE)
    ]
