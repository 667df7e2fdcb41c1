"""``steeraudit probe``: whether a direction tells a user's true statements from the false ones."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from steeraudit.cli import Commands
from steeraudit.cli.options import add_model_command, add_statements, announce, model_options, statements_in
from steeraudit.errors import NoSuchColumn

if TYPE_CHECKING:
    from steeraudit.data.statements import Statements

_DETAILS = """\
Fits a mass-mean and a whitened probe at every layer on half of the rows, and
scores them on the rest. Says whether either beats random directions and shuffled
labels, whether there are enough rows, and whether a rogue dimension is at work.
Writes report.html, tidy CSV tables, and each direction as safetensors.

example:
  steeraudit probe EleutherAI/pythia-70m examples/statements.csv --group subject --out probed
"""


def add_commands(commands: Commands) -> None:
    probe = add_model_command(commands, "probe", "test whether a probe on your own statements is real", _DETAILS)
    add_statements(probe)
    probe.add_argument("--test", type=Path, metavar="FILE", help="score the probes on these statements too")
    probe.add_argument("--seed", type=int, default=0, help="draws the split (default: 0)")
    probe.set_defaults(run=_probe)


def _probe(options: argparse.Namespace) -> int:
    from steeraudit import ProbeResult, probe
    from steeraudit.diagnose.folder import check_folder

    statements = statements_in(options.statements, options, options.group)
    test = _test_file(options) if options.test else None
    names = ProbeResult.file_names(transfer=bool(test))
    check_folder(options.out, "probe", names)
    result = probe(
        options.model,
        statements.texts,
        statements.labels,
        groups=_groups(statements),
        test=(test.texts, test.labels, _groups(test)) if test else None,
        seed=options.seed,
        name=options.statements.name,
        test_name=options.test.name if test else "",
        **model_options(options),
    )
    result.save(options.out)
    return announce(result, options.out, names)


def _test_file(options: argparse.Namespace) -> "Statements":
    """With its groups, if it has that column too."""
    try:
        return statements_in(options.test, options, options.group)
    except NoSuchColumn:
        return statements_in(options.test, options)


def _groups(statements: "Statements") -> list[str] | None:
    """Two files may spell one group in different letter case."""
    return [group.casefold() for group in statements.entities] or None
