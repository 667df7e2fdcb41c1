"""Command-line and configuration options."""

import shlex
from pathlib import Path

import pytest

from steeraudit.lab.profiles import PROFILES
from steeraudit.models.devices import DEVICES, DTYPES


def add_options(parser: pytest.Parser) -> None:
    option = parser.getgroup("steeraudit").addoption
    option(
        "--profile",
        choices=PROFILES,
        help="How much to measure. A named profile fails the run if part of it cannot run. "
        "Default: as much of small (full on CUDA) as can be reached.",
    )
    option("--plan", action="store_true", help="List downloads, experiments and their cost; run nothing.")
    option(
        "--model",
        action="append",
        default=[],
        metavar="NAME=ID_OR_FOLDER[@REVISION]",
        help="Load this checkpoint for the named model. Weights other than its own are a replication.",
    )
    option("--device", choices=DEVICES, help="Default: the best one here.")
    option("--dtype", choices=DTYPES, default="float32", help="Default: %(default)s.")
    option("--evidence", action="append", default=[], metavar="DIR", help="Add a folder of recorded evidence.")
    option(
        "--only",
        action="append",
        default=[],
        metavar="NAME",
        help="Measure only the tables of these models or experiments: one machine's share. May be repeated.",
    )
    option("--baseline", metavar="FILE", help="Also fail on drift from this baseline or results.json.")
    option("--report-dir", metavar="DIR", help="Where results.json and the reports go. Default: reports/latest.")
    option("--remeasure-noise", action="store_true", help="Run the precision twins; ignore committed noise.")
    parser.addini("steeraudit_ledger", "The folder of claims and their tests", default="claims")
    parser.addini("steeraudit_catalog", "A YAML file of further models and datasets")
    parser.addini("steeraudit_recorded", "A folder whose subfolders are recorded evidence")
    parser.addini("steeraudit_noise", "The committed table of precision-twin differences")


def configured_path(config: pytest.Config, name: str) -> Path | None:
    """A path in the configuration file, which is relative to the root folder."""
    return config.rootpath / config.getini(name) if config.getini(name) else None


def ledger_folder(config: pytest.Config) -> Path:
    return (config.rootpath / str(config.getini("steeraudit_ledger"))).resolve()


def selects_ledger(config: pytest.Config) -> bool:
    """Whether the paths given to pytest reach any claim. An xdist controller cannot collect to find out."""
    ledger = ledger_folder(config)
    paths = [(config.invocation_params.dir / arg.partition("::")[0]).resolve() for arg in config.args]
    return ledger.is_dir() and any(path.is_relative_to(ledger) or ledger.is_relative_to(path) for path in paths)


def value_options(config: pytest.Config) -> str:
    """This run's options that bear on a value or a tolerance, as they would be typed again."""
    given = config.option
    words = [f"--device={given.device}"] if given.device else []
    words += [f"--dtype={given.dtype}"] if given.dtype != "float32" else []
    words += ["--remeasure-noise"] if given.remeasure_noise else []
    words += [f"--model={model}" for model in given.model]
    words += [f"--evidence={folder}" for folder in given.evidence]
    return shlex.join(words)
