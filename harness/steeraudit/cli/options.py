"""What the commands on a user's own model share: their options, and how they speak."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from steeraudit.cli import Commands
from steeraudit.progress import Progress
from steeraudit.report.printable import printable

if TYPE_CHECKING:
    from steeraudit.data.statements import Statements

Number = TypeVar("Number", int, float)


def add_model_command(commands: Commands, name: str, summary: str, details: str) -> argparse.ArgumentParser:
    """A command that takes a model first, and writes a folder. ``details`` end its help, with their line breaks."""
    command = commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=details,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_argument("model", metavar="MODEL", help="a Hugging Face id, perhaps with @REVISION, or a folder")
    command.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder for the report and tables")
    running = command.add_argument_group("running the model")
    running.add_argument("--device", choices=("cuda", "mps", "cpu"), help="default: the best here")
    running.add_argument(
        "--dtype", choices=("float32", "float16", "bfloat16"), default="float32", help="default: float32"
    )
    return command


def model_options(options: argparse.Namespace) -> dict[str, Any]:
    """The API's keywords for running the model, with progress on stderr."""
    progress = Progress(lambda line: print(printable(line), file=sys.stderr, flush=True))
    return {"device": options.device, "dtype": options.dtype, "progress": progress}


def add_statements(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "statements", type=Path, metavar="STATEMENTS", help="CSV, TSV or JSON Lines, with `statement` and `label`"
    )
    command.add_argument("--group", metavar="COLUMN", help="keep rows that agree in this column in one half")
    add_columns(command, "statements", ("statement", "label"))


def add_columns(command: argparse.ArgumentParser, file: str, columns: Sequence[str]) -> None:
    """An option ``--NAME-column`` for each."""
    group = command.add_argument_group(f"other column names for the {file}")
    for column in columns:
        group.add_argument(f"--{column}-column", default=column, metavar="NAME", help=f"default: {column}")


def statements_in(path: Path, options: argparse.Namespace, group: str | None = None) -> "Statements":
    from steeraudit.data.files import read_statements

    return read_statements(path, statement=options.statement_column, label=options.label_column, group=group)


def comma_separated(kind: Callable[[str], Number]) -> Callable[[str], list[Number]]:
    """An argparse type."""

    def parse(text: str) -> list[Number]:
        try:
            return [kind(part) for part in text.split(",")]
        except ValueError:
            raise argparse.ArgumentTypeError(f"expected numbers with commas between, as in 1,2, not {text!r}") from None

    return parse


def announce(diagnosis: object, folder: Path, names: Sequence[str]) -> int:
    """Print the diagnosis, in whatever characters the terminal has, and where the rest is."""
    text = f"{diagnosis}\n\n{printable(f'Wrote {folder / names[0]}')}, and beside it:\n  {' '.join(names[1:])}"
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))
    return 0
