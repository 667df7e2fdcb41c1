"""``steeraudit compare`` and ``steeraudit accept``: the gate, on files."""

import argparse
from pathlib import Path

from steeraudit.cli import Commands


def add_commands(commands: Commands) -> None:
    compare = commands.add_parser("compare", help="say what moved between two runs; exit with 1 if anything did")
    compare.add_argument("old", type=Path, help="a baseline or a results.json, whose allowances apply")
    compare.add_argument("new", type=Path, help="a baseline or a results.json")
    compare.set_defaults(run=_compare)

    accept = commands.add_parser("accept", help="make a whole run the baseline for --baseline")
    for name, default in (("results", "reports/latest/results.json"), ("baseline", "reports/baseline.json")):
        accept.add_argument(name, type=Path, nargs="?", default=default, help="default: %(default)s")
    accept.set_defaults(run=_accept)


def _compare(options: argparse.Namespace) -> int:
    from steeraudit.gate.baseline import read_baseline, read_snapshot
    from steeraudit.gate.drift import compare
    from steeraudit.gate.wording import as_text

    comparison = compare(read_baseline(options.old), read_snapshot(options.new))
    print(as_text(comparison))
    return 0 if comparison.passed else 1


def _accept(options: argparse.Namespace) -> int:
    from steeraudit.gate.baseline import accept
    from steeraudit.report.counted import counted

    accepted, without_datasets = accept(options.results, options.baseline)
    checks, tables = counted(len(accepted.entries), "check"), counted(len(accepted.tables or ()), "table")
    print(f"Wrote {checks} and {tables} to {options.baseline}")
    if without_datasets:
        print(f"It leaves out {counted(without_datasets, 'check')} whose datasets this run lacked")
    return 0
