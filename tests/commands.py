"""Run the ``steeraudit`` command in this process, so that torch is imported once."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import pandas as pd

from steeraudit.cli import main
from tests.project import ROOT

EXAMPLES = ROOT / "examples"


class Said(NamedTuple):
    """``out`` has its lines unwrapped."""

    code: int
    out: str
    err: str


def steeraudit(*arguments):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
    return Said(code, " ".join(out.getvalue().split()), err.getvalue())


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def authors_columns(name):
    return set(pd.read_csv(ROOT / "reports/recorded/steinberg" / name, nrows=0))
