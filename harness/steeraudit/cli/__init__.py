"""The ``steeraudit`` command. Each module here adds its commands with ``add_commands``.

A command's ``run`` imports what it needs, so that ``--help`` answers at once.
"""

import argparse
import importlib
import pkgutil
from collections.abc import Sequence
from typing import TypeAlias

from steeraudit.errors import InputError, NonFiniteError, Unavailable

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="steeraudit", description="Audit claims about probing and steering.")
    commands = parser.add_subparsers(dest="command", required=True)
    for found in pkgutil.iter_modules(__path__):
        getattr(importlib.import_module(f"{__name__}.{found.name}"), "add_commands", id)(commands)
    options, others = parser.parse_known_args(arguments)
    if options.command == "audit":
        return int(options.run(others))
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options))
    except (InputError, NonFiniteError, Unavailable, OSError) as error:
        parser.exit(2, f"steeraudit: {error}\n")
