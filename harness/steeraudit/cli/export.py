"""``steeraudit export`` and ``merge``: measured tables as recorded evidence."""

import argparse
from os.path import realpath
from pathlib import Path

from steeraudit.cli import Commands
from steeraudit.report.counted import counted
from steeraudit.report.printable import printable


def add_commands(commands: Commands) -> None:
    export = commands.add_parser("export", help="write the tables measured on this machine as recorded evidence")
    export.add_argument("folder", type=Path, help="a new folder, whose name becomes the evidence's name")
    export.add_argument("--device", choices=("cuda", "mps", "cpu"), help="whose tables (default: the best here)")
    export.add_argument("--credit", default="Not stated.", help="who measured them")
    export.add_argument(
        "--model", action="append", default=[], metavar="NAME=FOLDER", help="as in the audit, for a copy of a model"
    )
    export.set_defaults(run=_export)
    merge = commands.add_parser("merge", help="join the exports of several machines, and name their conflicts")
    merge.add_argument("exports", type=Path, nargs="+", metavar="EXPORT", help="folders that `export` wrote")
    merge.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new folder, for --evidence")
    merge.set_defaults(run=_merge)
    for command in (export, merge):
        command.add_argument("--catalog", type=Path, metavar="FILE", help="the catalog of another paper's audit")


def _add_catalog(options: argparse.Namespace) -> None:
    from steeraudit.lab.catalog_file import add_catalog

    if options.catalog:
        add_catalog(options.catalog)


def _export(options: argparse.Namespace) -> int:
    import tempfile

    from steeraudit.data.source import DatasetSource
    from steeraudit.evidence.export import export
    from steeraudit.lab.lab import Lab
    from steeraudit.lab.supplies import Supplies
    from steeraudit.ledger.overrides import model_overrides
    from steeraudit.models.devices import choose_device
    from steeraudit.progress import Progress
    from steeraudit.store import Store, cache_folder

    _add_catalog(options)
    store, folder = Store(cache_folder()), Path(realpath(options.folder))
    with tempfile.TemporaryDirectory() as notes:
        overrides = model_overrides(options.model)
        supplies = Supplies(store, Store(Path(notes)), DatasetSource(store.folder), overrides, Progress())
        jobs = export(Lab(supplies, choose_device(options.device, store), "float32"), folder, options.credit)
    models = ", ".join(dict.fromkeys(job.model for job in jobs))
    print(printable(f"Wrote {counted(len(jobs), 'table')} of {models} to {folder}"))
    return 0


def _merge(options: argparse.Namespace) -> int:
    from steeraudit.evidence.merge import merge
    from steeraudit.ledger.noise import read_noise
    from steeraudit.suite_folder import suite_folder

    _add_catalog(options)
    merged = merge(options.exports, Path(realpath(options.out)), read_noise(suite_folder() / "reports/noise.csv"))
    wrote = f"Wrote {counted(merged.tables, 'table')} to {printable(str(options.out))}."
    print(f"{wrote} {merged.repeated} were in several exports, and count once.")
    for conflict in merged.left_out:
        print(f"Left out {printable(conflict)}")
    return 1 if merged.left_out else 0
