"""What ``probe`` found, in plain words."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from steeraudit.diagnose.diagnosis import ERROR_RATE, Diagnosis, Section, Tone, answer_of, listed, with_interval
from steeraudit.diagnose.findings import PERMUTATIONS, Finding
from steeraudit.diagnose.layers import PROBES, Rogue
from steeraudit.diagnose.transfer_words import transfer_section
from steeraudit.report.counted import counted
from steeraudit.stats.formulas import separable_share
from steeraudit.stats.intervals import auroc_interval
from steeraudit.stats.permutation import relabelings

if TYPE_CHECKING:
    from steeraudit.diagnose.probe_result import ProbeResult

_QUOTED, _QUOTED_LENGTH = 25, 200
_FEW_GROUPS = 20


def diagnosis(result: "ProbeResult") -> Diagnosis:
    best = result.best
    found = f"At the selected layer, {best.layer}, the {best.probe} probe has held-out AUROC "
    found += with_interval(best.auroc, best.interval)
    if best.real:
        headline = f"A real direction. {found}."
    elif best.beats_shuffled_labels:
        headline = f"A signal, but random directions do about as well. {found}."
    elif _too_few(result):
        headline = f"Too few held-out {_units(result)} to tell. {found}."
    else:
        headline = f"No direction found. {found}, which is not shown to beat chance."
    if result.rogue:
        headline += f" The plain probe sits on a rogue dimension at {_layers(result)}."
    sections = [_verdict(result), _size(result), _rogue(result)]
    if result.transfer:
        sections.append(transfer_section(result, result.transfer))
    return Diagnosis(f"Probing {result.facts['model']} on {result.data.name}", headline, sections)


def _verdict(result: "ProbeResult") -> Section:
    best, depth = result.best, sum(number > 0 for number in result.layers)
    table = pd.DataFrame(
        map(_verdict_row, result.findings.values()),
        columns=["probe", "layer", "AUROC (95% interval)", "beats random directions", "beats shuffled labels"],
    )
    paragraphs = [
        "The plain probe is the difference of the class means, and the whitened one divides that by the covariance. "
        f"Each takes the layer where its AUROC has the widest margin over {1 - ERROR_RATE:.0%} of random directions.",
        f"A real direction must pass both tests, and both allow for choosing among {counted(depth, 'layer')} and two "
        f"probes. The second permutes the held-out labels {PERMUTATIONS:,} times, so meaningless labels get a yes at "
        f"most {ERROR_RATE:.0%} of the time. The intervals do not allow for the choice.",
    ]
    _, held_out = result.held_out
    if (groups := len(set(held_out))) < min(_FEW_GROUPS, len(held_out)):
        paragraphs.append(f"The intervals are for new groups, and are wide with {counted(groups, 'group')} held out.")
    if best.beats_shuffled_labels and not best.real:
        paragraphs.append(
            "Here the labels can be decoded, but the fitted direction is not shown to be special: either random "
            "directions pick up the same difference, or there are too few held-out rows to tell them apart."
        )
    if not best.real and (reversal := _below_chance(result)):
        paragraphs.append(reversal)
    answer, tone = answer_of(best.real, best.beats_shuffled_labels)
    if too_few := _too_few(result):
        answer, tone = f"Too few {_units(result)} to tell.", "warn"
        paragraphs.append(too_few)
    return Section("Is there a real direction?", answer, tone, paragraphs, table)


def _below_chance(result: "ProbeResult") -> str:
    """The lowest held-out AUROC, if it is below chance even as the lowest of them all."""
    cells = [(layer.sweep[f"{probe}_auroc"], n, probe) for n, layer in result.layers.items() for probe in PROBES]
    auroc, layer, probe = min(cells)
    if auroc_interval(auroc, *result.held_out, level=1 - ERROR_RATE / len(cells))[1] >= 0.5:
        return ""
    return (
        f"At layer {layer} the {probe} probe is clearly below chance, with held-out AUROC {auroc:.3f}. That happens "
        "when related rows with opposite labels are in different halves, as with a true and a false statement about "
        "one thing, and it can hide a real direction. Keep such rows together with --group."
    )


def _too_few(result: "ProbeResult") -> str:
    """Why not even a perfect probe could be sure to pass, if that is so."""
    ways = relabelings(*result.held_out)
    if result.best.beats_shuffled_labels or ways > 1 / ERROR_RATE:
        return ""
    return (
        f"The held-out labels can be permuted in only {counted(int(ways), 'way')}, so even a perfect probe has a p of "
        f"about {1 / ways:.2g}. Add more {_units(result)} of each class."
    )


def _units(result: "ProbeResult") -> str:
    return "groups" if result.data.is_grouped else "rows"


def _verdict_row(finding: Finding) -> list[str]:
    return [
        finding.probe,
        str(finding.layer),
        with_interval(finding.auroc, finding.interval),
        f"{_yes(finding.beats_random_directions)}: margin {finding.margin:+.3f}, needs {finding.bar:+.3f}",
        f"{_yes(finding.beats_shuffled_labels)}: p = {finding.p:.2g}",
    ]


def _size(result: "ProbeResult") -> Section:
    labels, whitened = result.data.statements.labels, result.findings["whitened"]
    n, width = len(result.training), len(whitened.direction)
    split = f"Of {labels.sum():,} true and {(~labels).sum():,} false rows, {n:,} train the probes"
    split += f" and {len(labels) - n:,} are held out."
    if related := int((np.bincount(result.data.groups) > 1).sum()):
        split += f" The split divides no group of related or repeated rows ({counted(related, 'group')})."
    fit = f"AUROC {whitened.training_auroc:.3f} on its training rows and {whitened.auroc:.3f} held out"
    question = "Are there enough rows for this width?"
    if n >= 2 * width:
        enough = f"The training rows are at least twice the width, {width:,}. The whitened probe has {fit}."
        if _too_few(result):
            return Section(question, f"For fitting, but too few {_units(result)} to test.", "warn", [split, enough])
        return Section(question, "Yes.", "good", [split, enough])
    advice = (
        f"The width is {width:,}, and with under twice as many training rows a plane can separate "
        f"{separable_share(n, width):.0%} of their labelings, so a good fit proves nothing: the whitened probe has "
        f"{fit}. Held-out scores stay valid, but the direction is noisy, and a weak one can be missed. "
        f"About {4 * width:,} rows in all would give {2 * width:,} to train on."
    )
    return Section(question, "No. The test is valid, but the fit is noisy.", "warn", [split, advice])


def _rogue(result: "ProbeResult") -> Section:
    question = "Does the plain probe sit on a rogue dimension?"
    if not result.rogue:
        meaning = (
            "At no layer does one axis, on which the classes overlap, dwarf the others and hold most of the probe."
        )
        return Section(question, "No.", "good", [meaning])
    rogue = max(result.rogue.values(), key=lambda found: result.layers[found.layer].geometry["lambda1_over_trace"])
    layer, selected = result.layers[rogue.layer], result.findings["plain"].layer
    geometry, sweep = layer.geometry, layer.sweep
    paragraphs = [
        f"It is worst at layer {rogue.layer}: one axis holds {geometry['lambda1_over_trace']:.1%} of the within-class "
        f"variance (participation ratio {geometry['participation_ratio']:.2f}), and the probe has cosine "
        f"{geometry['cos_theta_v1']:.3f} with it, though the classes overlap there. The plain probe's selected layer, "
        f"{selected}, is {'' if selected in result.rogue else 'not '}affected.",
        f"Held-out AUROC at layer {rogue.layer} is {sweep['plain_auroc']:.3f} as it stands, "
        f"{sweep['whitened_auroc']:.3f} after whitening, and {rogue.projected_auroc:.3f} with the axis projected out. "
        + _recovered(sweep["whitened_auroc"], rogue.projected_auroc, sweep["null_auroc_p95"]),
        _cause(rogue),
    ]
    texts = result.data.statements.texts
    quoted = [
        f"{row + 1}: {texts[row][:_QUOTED_LENGTH]}{'...' * (len(texts[row]) > _QUOTED_LENGTH)}"
        for row in rogue.rows[:_QUOTED]
    ]
    tone: Tone = "bad" if selected in result.rogue else "warn"
    return Section(question, f"Yes, at {_layers(result)}.", tone, paragraphs, quoted=quoted)


def _recovered(whitened: float, projected: float, null: float) -> str:
    passing = [name for name, auroc in (("whitening", whitened), ("projection", projected)) if auroc > null]
    outcome = (
        f"which {listed(passing)} exceed{'s' * (len(passing) == 1)}"
        if passing
        else "so neither is shown to recover a signal"
    )
    return f"Random directions reach {null:.3f} at this layer, {outcome}."


def _cause(rogue: Rogue) -> str:
    if not len(rogue.rows):
        return "No small set of statements causes it: the variance along the axis is spread over many."
    text = f"Most of the axis's variance comes from {counted(len(rogue.rows), 'statement')}."
    if not np.isnan(rogue.cleaned_auroc):
        text += (
            f" Without those rows, the new top axis holds {rogue.cleaned_variance_share:.1%}, the cosine is "
            f"{rogue.cleaned_cosine:.3f} and AUROC is {rogue.cleaned_auroc:.3f}."
        )
    some = f"The first {_QUOTED} (statements.csv marks all)" if len(rogue.rows) > _QUOTED else "They are"
    return f"{text} {some}, numbered from the first statement:"


def _layers(result: "ProbeResult") -> str:
    return f"layer{'s' * (len(result.rogue) > 1)} {listed(result.rogue)}"


def _yes(passed: bool) -> str:
    return "yes" if passed else "no"
