"""An output folder that gets all of a run's files or none, and keeps whatever else is in it.

A manifest there holds the digests of what the last run wrote. Only those very files are ever replaced or removed.
"""

import tempfile
from collections.abc import Collection, Mapping
from contextlib import ExitStack
from os.path import realpath
from pathlib import Path

import msgspec
import pandas as pd

from steeraudit.errors import InputError
from steeraudit.report.spreadsheet import write_csv
from steeraudit.store import file_digest

Contents = Mapping[str, pd.DataFrame | bytes]
"""Files by name. A table is written as CSV."""

_MANIFEST = ".steeraudit.json"


class _Manifest(msgspec.Struct):
    command: str
    files: dict[str, str]


def check_folder(folder: Path, command: str, names: Collection[str]) -> list[str]:
    """Refuse a folder to which ``command`` cannot safely write ``names``. Returns what its last run left there."""
    folder = _resolved(folder)
    nearest = next(place for place in (folder, *folder.parents) if place.exists() or place.is_symlink())
    if not nearest.is_dir():
        raise InputError(f"{nearest} is not a folder. Choose another output folder")
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise InputError(f"cannot write to {nearest}: {error.strerror}") from None
    manifest = _read_manifest(folder) or _Manifest(command, {})
    present = {path.name: path for path in folder.iterdir()} if folder.exists() else {}
    ours = [
        name
        for name, path in present.items()
        if name in manifest.files and path.is_file() and file_digest(path) == manifest.files[name]
    ]
    if ours and manifest.command != command:
        raise InputError(f"{folder} holds the output of `steeraudit {manifest.command}`. Choose another folder")
    for name in names:
        if name not in ours and (name in present or (folder / name).exists()):
            raise InputError(
                f"{folder / name} would be overwritten, and is not as steeraudit left it. Move it, or write elsewhere"
            )
    return ours


def write_folder(folder: Path, command: str, contents: Contents) -> None:
    """Replace the last run's files with ``contents``. A failure or an interrupt leaves the folder as it was."""
    folder = _resolved(folder)
    earlier = check_folder(folder, command, contents)
    try:
        with ExitStack() as undo:
            for place in reversed([folder, *folder.parents]):
                if not place.exists():
                    place.mkdir()
                    undo.callback(place.rmdir)
            with tempfile.TemporaryDirectory(prefix=".steeraudit-", dir=folder) as draft:
                _write(Path(draft), command, contents)
                _swap(Path(draft), folder, earlier)
            undo.pop_all()
    except OSError as error:
        raise OSError(f"cannot write to {folder}, which is unchanged: {error.strerror or error}") from error


def _resolved(folder: Path) -> Path:
    """Where the files would go: "new/../mine" is "mine" as soon as "new" is made. A broken link is not followed."""
    for place in (folder, *folder.parents):
        if place.is_symlink() and not place.exists():
            raise InputError(f"{place} is not a folder. Choose another output folder")
    return Path(realpath(folder))


def _write(draft: Path, command: str, contents: Contents) -> None:
    for name, content in contents.items():
        if isinstance(content, bytes):
            (draft / name).write_bytes(content)
        else:
            write_csv(content, draft / name)
    manifest = _Manifest(command, {name: file_digest(draft / name) for name in contents})
    (draft / _MANIFEST).write_bytes(msgspec.json.encode(manifest))


def _swap(draft: Path, folder: Path, earlier: list[str]) -> None:
    old = [folder / name for name in (*earlier, _MANIFEST) if (folder / name).exists()]
    moves = [(path, draft / f"{path.name}.old") for path in old]
    moves += [(path, folder / path.name) for path in draft.iterdir()]
    with ExitStack() as undo:
        for source, target in moves:
            source.rename(target)
            undo.callback(target.rename, source)
        undo.pop_all()


def _read_manifest(folder: Path) -> _Manifest | None:
    try:
        return msgspec.json.decode((folder / _MANIFEST).read_bytes(), type=_Manifest)
    except FileNotFoundError:
        return None
    except msgspec.DecodeError:
        raise InputError(f"{folder / _MANIFEST} is damaged. Delete it, or use another folder") from None
