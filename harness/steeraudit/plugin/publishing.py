"""The reports that people read, written beside ``results.json``."""

from collections.abc import Callable, Sequence
from pathlib import Path

from steeraudit.errors import InputError
from steeraudit.plugin.audit import Audit
from steeraudit.report import conclusions
from steeraudit.report.audit_page import format_page
from steeraudit.report.figures.gallery import draw_gallery
from steeraudit.report.figures.sources import Sources
from steeraudit.report.findings import Findings
from steeraudit.report.results import Document, write_whole
from steeraudit.report.summary import format_summary

SUMMARY, PAGE = "summary.md", "report.html"


def publish(audit: Audit, document: Document, folder: Path, remarks: Sequence[str]) -> None:
    """Write ``summary.md`` and ``report.html``, headed by ``remarks``. What goes wrong here is only said."""
    supplies = audit.lab.supplies
    notices = list(remarks)
    try:
        for name in (SUMMARY, PAGE):  # an earlier run's would seem to belong to these results
            (folder / name).unlink(missing_ok=True)
        findings = Findings(document, _conclusions(audit, notices.append), notices)
        write_whole(folder / SUMMARY, format_summary(findings))
        groups = draw_gallery(_sources(audit, document), supplies.store, notices.append)
        write_whole(folder / PAGE, format_page(findings, groups))
    except OSError as error:
        notices.append(f"The report could not be written: {error}")
    for notice in notices[len(remarks) :]:  # the closing summary has the others
        supplies.progress.say(notice)


def _conclusions(audit: Audit, notify: Callable[[str], None]) -> list[conclusions.Conclusion]:
    if (path := audit.config.rootpath / conclusions.FILE).exists():
        try:
            return conclusions.read_conclusions(path, audit.claims)
        except InputError as error:
            notify(f"The report goes by the ledger's sections, because of {error}")
    return conclusions.sections(audit.claims)


def _sources(audit: Audit, document: Document) -> Sources:
    results = (*document.results, *document.stress_checks)
    observed = {result.id for result in results if result.observed is not None or result.replication}
    checked = [claim for claim in audit.claims if claim.id in observed]
    measured = audit.measured.tables_read({job for claim in checked for job in claim.jobs})
    return Sources(audit.claims, checked, measured, audit.recordings, audit.lab.supplies.is_replication)
