"""``steeraudit cache``: see what is stored, and reclaim the space."""

import argparse
import math
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from steeraudit.cli import Commands
from steeraudit.report.counted import counted
from steeraudit.report.printable import printable

if TYPE_CHECKING:
    from steeraudit.lab.upkeep import CachedFile

_PRUNE = """Remove abandoned drafts, damaged entries, and entries made by other code or library versions. Another
environment that shares the cache may still want the last of these: look first with --dry-run. Whatever is removed is
computed again when needed. Model weights are in Hugging Face's cache, which this leaves alone."""


def add_commands(commands: Commands) -> None:
    cache = commands.add_parser("cache", help="list or prune the stored activations, scores and tables")
    actions = cache.add_subparsers(dest="action", required=True)
    actions.add_parser("list", help="show the cache folder, and sizes by kind and model").set_defaults(run=_list)
    prune = actions.add_parser("prune", help="remove what this installation cannot use", description=_PRUNE)
    more = prune.add_mutually_exclusive_group()
    more.add_argument("--older-than", type=_days, metavar="DAYS", help="also remove entries written before then")
    more.add_argument("--all", action="store_true", help="remove every entry, and the downloaded datasets")
    prune.add_argument("--dry-run", action="store_true", help="say what would go, and remove nothing")
    prune.set_defaults(run=_prune)


def _days(text: str) -> float:
    try:
        days = float(text)
    except ValueError:
        days = math.nan
    if not days >= 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of days, such as 30")
    return days


def _list(options: argparse.Namespace) -> int:
    from steeraudit.lab import upkeep
    from steeraudit.store import Store, cache_folder

    store = Store(cache_folder())
    files = upkeep.inventory(store)
    print(f"{printable(str(store.folder))}: {_amount(files)}")
    _print_by_kind_and_model(files)
    if useless := [file for file in files if file.state not in (upkeep.CURRENT, upkeep.DATASET)]:
        print(f"This installation cannot use {_amount(useless)}. `steeraudit cache prune` removes them.")
    return 0


def _prune(options: argparse.Namespace) -> int:
    from steeraudit.lab import upkeep
    from steeraudit.progress import Progress
    from steeraudit.store import Store, cache_folder

    store, progress = Store(cache_folder()), Progress(lambda line: print(line, file=sys.stderr))
    chosen = upkeep.removable(store, options.older_than, options.all, progress)
    busy, going = upkeep.is_in_use(store), []
    for reason, files in chosen.items():
        if busy and reason not in (upkeep.DRAFT, upkeep.DAMAGED):
            print(f"Keeping {reason} while another run uses the cache: {_amount(files)}")
            continue
        print(f"{reason.capitalize()}: {_amount(files)}")
        _print_by_kind_and_model(files)
        going += files
    if not options.dry_run:
        for file in going:
            file.path.unlink(missing_ok=True)
    print(f"{'Would remove' if options.dry_run else 'Removed'} {_amount(going)} from {printable(str(store.folder))}")
    return 0


def _print_by_kind_and_model(files: Sequence["CachedFile"]) -> None:
    groups: dict[tuple[str, str], list[CachedFile]] = {}
    for file in files:
        groups.setdefault((printable(file.path.parent.name), printable(file.model)), []).append(file)
    kinds, models = (max((len(group[i]) for group in groups), default=0) for i in (0, 1))
    for (kind, model), members in sorted(groups.items()):
        print(f"  {kind:{kinds}}  {model:{models}}  {_size(members):>9}  {counted(len(members), 'file')}")


def _amount(files: Sequence["CachedFile"]) -> str:
    return f"{counted(len(files), 'file')}, {_size(files)}"


def _size(files: Sequence["CachedFile"]) -> str:
    from rich.filesize import decimal

    return decimal(sum(file.size for file in files))
