"""The reports that people read, written beside ``results.json``."""

from pathlib import Path

from steeraudit.plugin.audit import Audit
from steeraudit.report.results import Document


def publish(audit: Audit, document: Document, folder: Path) -> None:
    """Write ``summary.md`` and ``report.html``."""
