"""The ``steeraudit`` command. Each module here adds its commands with ``add_commands``.

A command's ``run`` imports what it needs, so that ``--help`` answers at once.
"""

import argparse
import importlib
from collections.abc import Sequence
from typing import TypeAlias

from steeraudit.errors import InputError, NonFiniteError, Unavailable
from steeraudit.report.printable import printable

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="steeraudit", description="Audit claims about probing and steering.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name in ("audit", "probe", "steer", "logit", "gate", "export", "cache"):
        importlib.import_module(f"{__name__}.{name}").add_commands(commands)
    options, others = parser.parse_known_args(arguments)
    if options.command == "audit":
        return int(options.run(others))
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options))
    except (InputError, NonFiniteError, Unavailable, OSError) as error:
        status, message = 2, str(error)
    except MemoryError as error:
        status, message = 2, f"out of memory: {str(error) or 'use fewer rows, or a smaller model'}"
    except KeyboardInterrupt:
        status, message = 130, "interrupted. Whatever the model had finished is in the cache"
    lines = "\n".join(map(printable, message.split("\n")))
    return parser.exit(status, f"steeraudit: {lines}\n")
