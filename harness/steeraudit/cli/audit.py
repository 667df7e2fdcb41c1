"""``steeraudit audit``: the repository's claims, from any folder."""

import os
import subprocess
import sys

from steeraudit.cli import Commands
from steeraudit.suite_folder import suite_folder


def add_commands(commands: Commands) -> None:
    audit = commands.add_parser("audit", add_help=False, help="run `pytest claims` from any folder, with its options")
    audit.set_defaults(run=_audit)


def _audit(pytest_options: list[str]) -> int:
    """Nothing is written beside the suite, which may be in site-packages."""
    suite = suite_folder()
    command = [sys.executable, "-m", "pytest", str(suite / "claims"), "-c", str(suite / "pytest.ini")]
    command += ["-p", "no:cacheprovider", "-p", "no:benchmark", "--report-dir=reports/latest", *pytest_options]
    return subprocess.call(command, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"})
