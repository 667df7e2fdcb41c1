"""What ``probe`` found on a second file, in plain words."""

from typing import TYPE_CHECKING

import pandas as pd

from steeraudit.diagnose.diagnosis import Section, answer_of, with_interval
from steeraudit.diagnose.transfer import Transfer
from steeraudit.report.counted import counted
from steeraudit.stats.intervals import auroc_interval

if TYPE_CHECKING:
    from steeraudit.diagnose.probe_result import ProbeResult


def transfer_section(result: "ProbeResult", transfer: Transfer) -> Section:
    target, best, by_layer = transfer.target, result.best, transfer.table.set_index("layer").to_dict("index")
    labels, groups = target.statements.labels[transfer.unseen], target.groups[transfer.unseen]
    question, overlap = f"Does it transfer to {target.name}?", f"None of these statements is in {result.data.name}."
    if shared := int((~transfer.unseen).sum()):
        overlap = (
            f"That leaves out {counted(shared, 'row')} that {result.data.name} has too"
            f"{', or whose group is in its training half' * bool(target.given_groups)}: what fitted the probes or "
            "chose their layers would flatter them. transfer.csv also scores the whole file."
        )
    if transfer.related:
        overlap += (
            " Some rows are of held-out groups, which chose the layers"
            if target.given_groups
            else f" {target.name} has no groups, so its rows may be of those that fitted the probes"
        ) + f". So a yes also needs the probe to beat shuffled labels on {result.data.name}."
    if transfer.table["null_auroc_p95_unseen"].isna().all():
        few = f"It takes two unseen rows of each class, not {labels.sum():,} true and {(~labels).sum():,} false."
        return Section(question, "Too few unseen rows to tell.", "warn", [few, overlap])
    rows, passed = [], {}
    for probe, finding in result.findings.items():
        auroc, null = (by_layer[finding.layer][f"{name}_unseen"] for name in (f"{probe}_auroc", "null_auroc_p95"))
        interval = auroc_interval(auroc, labels, groups)
        above_chance = interval[0] > 0.5 and (finding.beats_shuffled_labels or not transfer.related)
        passed[probe] = (above_chance and auroc > null, above_chance)
        rows.append([probe, str(finding.layer), with_interval(auroc, interval), f"{null:.3f}"])
    table = pd.DataFrame(rows, columns=["probe", "layer", "AUROC (95% interval)", "random directions"])
    meaning = (
        f"A yes needs the {best.probe} probe's interval to be above 0.5, and its AUROC above that of 95% of random "
        f"directions. The layers and signs are already chosen, and {len(labels):,} unseen rows are scored."
    )
    if auroc_interval(1.0, labels, groups)[0] <= 0.5:
        return Section(question, "Too few unseen rows to tell.", "warn", [meaning, overlap], table)
    return Section(question, *answer_of(*passed[best.probe]), [meaning, overlap], table)
