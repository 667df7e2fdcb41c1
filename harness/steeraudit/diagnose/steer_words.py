"""What ``steer`` found, in plain words."""

import math
from typing import TYPE_CHECKING

import pandas as pd

from steeraudit.data.pairs import Pair
from steeraudit.diagnose.diagnosis import ERROR_RATE, Diagnosis, Section, Tone, listed
from steeraudit.diagnose.effects import Effect
from steeraudit.experiments.steering_cell import VECTOR
from steeraudit.report.counted import counted

if TYPE_CHECKING:
    from steeraudit.diagnose.steer_result import SteerResult

_NO_EFFECT = "Unclear, as no effect was shown."
_FLATTERY = "A direction steers the statements that fitted it, even if their labels mean nothing."
_FEWEST_PAIRS = 10  # for a bootstrap interval


def diagnosis(result: "SteerResult") -> Diagnosis:
    outcomes = [_outcome(effect, _draws(result) >= _draws_needed(result)) for effect in result.effects.values()]
    title = f"Steering {result.facts['model']} at layer {result.layer}"
    headline = f"At layer {result.layer}, {'; '.join(outcomes)}."
    if result.suspect_pairs and any(effect.steers for effect in result.effects.values()):
        headline += f" That proves nothing if the vector was fitted on {result.name}."
    sections = [_against_null(result), _across_pairs(result), _by_magnitude(result), _prediction(result)]
    return Diagnosis(title, headline, sections)


def _outcome(effect: Effect, testable: bool) -> str:
    if effect.steers:
        does = "steers toward the true endings" if effect.chi > 0 else "steers the wrong way, toward the false endings"
    elif effect.beats_null:
        does = "beats random pushes on these pairs, but is not shown to hold on others"
    elif testable:
        does = "is not shown to beat random pushes"
    else:
        does = "cannot be told from random pushes with so few draws"
    return f"{_called(effect.direction)} {does} (chi {effect.chi:+.3g}, p = {effect.p:.2g})"


def _against_null(result: "SteerResult") -> Section:
    effects, draws = result.effects.values(), _draws(result)
    table = pd.DataFrame(
        [
            [e.direction, f"{e.chi:+.3g}", _of_seeds(e.seeds_positive, result), f"{e.null_chi_max:.3g}", f"{e.p:.2g}"]
            for e in effects
        ],
        columns=["direction", "chi", "seeds above 0", "largest random |chi|", "p"],
    )
    paragraphs = [
        f"The score is log P(true ending) - log P(false ending), over {_scored(result)}; unsteered, its "
        f"mean is {result.steering['baseline'].mean():+.3g}. chi is how far it moves for a push of one class gap, the "
        f"distance between the class means, which is {result.steering['class_gap'].mean():.3g} here.",
        f"p ranks |chi| among {counted(draws, 'random direction')} of the same length, counting itself as one more"
        f"{', and is doubled for the two probes' * (len(effects) > 1)}. A yes needs p <= {ERROR_RATE}.",
    ]
    if result.steering["n_pairs"].min() < result.pairs:
        paragraphs.insert(1, f"The other pairs are among the statements that fitted the direction. {_FLATTERY}")
    if result.suspect_pairs:
        doubt = f"{result.name} states {counted(result.suspect_pairs, 'pair')}, and the vector does not say whether"
        paragraphs.insert(1, f"{doubt} it was fitted on them. {_FLATTERY}")
    question, clear = "Does it beat random pushes of the same length?", [e for e in effects if e.beats_null]
    if draws < _draws_needed(result):
        paragraphs.append(f"No direction could pass with so few draws: use {_draws_needed(result)} or more.")
        return Section(question, "Too few draws to tell.", "warn", paragraphs, table)
    if not clear:
        return Section(question, "Not shown.", "bad", paragraphs, table)
    answer = listed(e.direction + " (the wrong way)" * (e.chi < 0) for e in clear)
    tone: Tone = "good" if all(e.chi > 0 for e in clear) and not result.suspect_pairs else "warn"
    return Section(question, f"Yes: {answer}.", tone, paragraphs, table)


def _across_pairs(result: "SteerResult") -> Section:
    effects, distinct = result.effects.values(), len(result.by_pair.drop_duplicates(list(Pair._fields)))
    table = pd.DataFrame([[e.direction, f"{e.p_pairs:.2g}"] for e in effects], columns=["direction", "p"])
    meaning = (
        "Any direction that the model reads moves some pairs up and others down. p ranks |chi| among its values when "
        "a coin decides which of each pair's endings is the true one. Steering must pass both tests."
    )
    question, fewest = "Does it hold across pairs?", math.ceil(math.log2(2 * len(effects) / ERROR_RATE))
    if distinct < fewest:
        return Section(question, "Too few pairs to tell.", "warn", [meaning, f"It takes {fewest} or more."], table)
    if not any(e.beats_null for e in effects):
        return Section(question, _NO_EFFECT, "warn", [meaning], table)
    if not (holding := [e.direction for e in effects if e.steers]):
        return Section(question, "Not shown.", "bad", [meaning], table)
    return Section(question, f"Yes: {listed(holding)}.", "good", [meaning], table)


def _by_magnitude(result: "SteerResult") -> Section:
    means = result.steering.groupby(["direction", "h"], as_index=False)[["antisym", "sym"]].mean()
    random = result.null.groupby(["h", "draw"])[["antisym", "sym"]].mean().abs().groupby("h").quantile(0.95)
    table = pd.DataFrame(
        [
            [direction, f"{h:g}", f"{a:+.3g}", f"{random['antisym'][h]:.3g}", f"{s:+.3g}", f"{random['sym'][h]:.3g}"]
            for direction, h, a, s in means.to_numpy()
        ],
        columns=["direction", "h", "A", "random |A|, p95", "S", "random |S|, p95"],
    )
    paragraphs = [
        "A is the part of the shift in score that reverses with the push, and chi is its slope against h, the push in "
        "class gaps. S is the part that does not reverse, as when any push damages the computation. Both are means "
        "over seeds."
    ]
    question, swamped = "Does the effect reverse with the push?", means[means["sym"].abs() >= means["antisym"].abs()]
    if not any(effect.beats_null for effect in result.effects.values()):
        return Section(question, _NO_EFFECT, "warn", paragraphs, table)
    if swamped.empty:
        return Section(question, "Yes: A outweighs S throughout.", "good", paragraphs, table)
    cells = [f"{name} at h = {listed(f'{h:g}' for h in rows['h'])}" for name, rows in swamped.groupby("direction")]
    paragraphs.append(f"S outweighs A for {', and for '.join(cells)}. A push of one sign alone would mislead there.")
    return Section(question, "No." if len(swamped) == len(means) else "Not everywhere.", "warn", paragraphs, table)


def _prediction(result: "SteerResult") -> Section:
    effects, rows = result.effects.values(), []
    for effect in effects:
        own = result.gradient[result.gradient["direction"] == effect.direction]
        certain = int((own["ci_low"] * own["ci_high"] > 0).sum())
        clear = _of_seeds(certain, result) if result.steering["n_pairs"].min() >= _FEWEST_PAIRS else "too few pairs"
        counts = _of_seeds(effect.seeds_as_predicted, result), clear
        rows.append([effect.direction, f"{effect.predicted_chi:+.3g}", f"{effect.chi:+.3g}", *counts])
    table = pd.DataFrame(rows, columns=["direction", "predicted chi", "chi", "seeds that agree", "seeds clear of 0"])
    meaning = (
        "The score's gradient predicts chi for small pushes, with no steering. A seed's prediction is clear of 0 if "
        "its 95% bootstrap interval over pairs is. If it is not, other pairs could well give the other sign."
    )
    question = "Does the gradient predict the sign?"
    if not (shown := [effect for effect in effects if effect.beats_null]):
        return Section(question, _NO_EFFECT, "warn", [meaning], table)
    if missed := [_called(effect.direction) for effect in shown if effect.chi * effect.predicted_chi <= 0]:
        return Section(question, f"Not for {listed(missed)}.", "warn", [meaning], table)
    return Section(question, f"Yes, for {listed(_called(e.direction) for e in shown)}.", "good", [meaning], table)


def _called(direction: str) -> str:
    return "the vector" if direction == VECTOR else f"the {direction} probe"


def _scored(result: "SteerResult") -> str:
    fewest, most = (int(count) for count in result.steering["n_pairs"].agg(["min", "max"]))
    if fewest == result.pairs:
        return counted(fewest, "pair")
    return f"{f'{fewest:,} to ' * (fewest < most)}{most:,} of the {result.pairs:,} pairs{', by seed' * (fewest < most)}"


def _of_seeds(count: int, result: "SteerResult") -> str:
    return f"{count} of {result.steering['seed'].nunique()}"


def _draws(result: "SteerResult") -> int:
    return result.null["draw"].nunique()


def _draws_needed(result: "SteerResult") -> int:
    return math.ceil(len(result.effects) / ERROR_RATE) - 1
