"""The ``steeraudit`` command."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from steeraudit.errors import InputError


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="steeraudit", description="Audit claims about probing and steering.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("audit", add_help=False, help="run `pytest claims` from any folder, with its options")
    export = commands.add_parser("export", help="write the tables measured on this machine as recorded evidence")
    export.add_argument("folder", type=Path, help="a new folder, whose name becomes the evidence's name")
    export.add_argument("--device", choices=("cuda", "mps", "cpu"), help="whose tables (default: the best here)")
    export.add_argument("--credit", default="Not stated.", help="who measured them")
    options, others = parser.parse_known_args(arguments)
    if options.command == "audit":
        return _audit(others)
    options = parser.parse_args(arguments)
    try:
        return _export(options.folder.absolute(), options.device, options.credit)
    except (InputError, OSError) as error:
        parser.exit(2, f"steeraudit: {error}\n")


def _audit(pytest_options: list[str]) -> int:
    """Nothing is written beside the suite, which may be in site-packages."""
    package = Path(__file__).parent
    suite = package / "suite" if (package / "suite").is_dir() else package.parents[1]
    command = [sys.executable, "-m", "pytest", str(suite / "claims"), "-c", str(suite / "pytest.ini")]
    command += ["-p", "no:cacheprovider", "--report-dir=reports/latest", *pytest_options]
    return subprocess.call(command, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"})


def _export(folder: Path, device: str | None, credit: str) -> int:
    from steeraudit.data.source import DatasetSource  # here, so that --help answers at once
    from steeraudit.evidence.export import export
    from steeraudit.lab.lab import Lab
    from steeraudit.lab.supplies import Supplies
    from steeraudit.models.devices import choose_device
    from steeraudit.progress import Progress
    from steeraudit.store import Store, cache_folder

    store = Store(cache_folder())
    with tempfile.TemporaryDirectory() as notes:
        supplies = Supplies(store, Store(Path(notes)), DatasetSource(store.folder), {}, Progress())
        jobs = export(Lab(supplies, choose_device(device, store), "float32"), folder, credit)
    print(f"Wrote {len(jobs)} tables of {', '.join(dict.fromkeys(job.model for job in jobs))} to {folder}")
    return 0
