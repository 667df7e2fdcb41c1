"""What the cache holds, and what of it can go. A file counts only if its name and contents show it to be ours."""

import json
import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from steeraudit.data.catalog import DATASETS
from steeraudit.data.source import DatasetSource
from steeraudit.lab.keys import library_versions, model_key, table_key
from steeraudit.lab.locks import if_free
from steeraudit.models.catalog import MODELS
from steeraudit.models.checkpoints import Checkpoint
from steeraudit.progress import Progress
from steeraudit.store import Key, Store, digest

DRAFT = "abandoned drafts"
DAMAGED = "damaged entries"
OUTDATED = "entries made by other code or library versions"
OLD = "old entries"
CURRENT = "current entries"
DATASET = "downloaded datasets"

_ENTRY = re.compile(r"[0-9a-f]{64}\.safetensors")
_DRAFT = re.compile(r"[0-9a-f]{64}\.[0-9a-f]+\.draft")
_LIBRARY_DRAFT = re.compile(r"\.tmp[0-9A-Za-z]{6}")  # safetensors writes here first
_ABANDONED_AFTER = 3600  # seconds; a younger draft may have a living writer


@dataclass(frozen=True)
class CachedFile:
    """``state`` is one of the constants above, as far as it shows without reading the values."""

    path: Path
    size: int
    written: float
    state: str
    model: str = ""
    key: Key | None = None


def inventory(store: Store) -> list[CachedFile]:
    """The store's own files, but for locks, which are empty, and drafts that may be in use."""
    folders = sorted(store.folder.iterdir()) if store.folder.exists() else []
    keys: dict[Path, Key | None] = {}
    for folder in folders:
        with suppress(OSError):  # not a folder, or not ours to read
            keys |= _own_files(store, folder)
    entries = [key for key in keys.values() if key]
    # Some keys hold only the digest of a model key that others hold whole.
    models = {digest(key["model"]): key["model"] for key in entries if isinstance(key.get("model"), dict)}
    names, code = _model_names(store, entries), _current_code()
    found = [_described(path, DATASET) for path in _downloads(store)]
    for path, key in keys.items():
        if key is None:
            found.append(_described(path, DAMAGED if _ENTRY.fullmatch(path.name) else DRAFT))
            continue
        model = key.get("model")
        model = model if isinstance(model, dict) else models.get(str(model), {})
        weights = str(model.get("weights", ""))
        state = OUTDATED if _is_outdated(key, model, code) else CURRENT
        found.append(_described(path, state, names.get(weights, weights and f"weights {weights[:12]}"), key))
    settled = time.time() - _ABANDONED_AFTER
    return [file for file in found if file and (file.state != DRAFT or file.written < settled)]


def removable(store: Store, days: float | None, everything: bool, progress: Progress) -> dict[str, list[CachedFile]]:
    """Files by the reason to remove them. Unless ``everything`` goes, each entry that would stay is verified."""
    files, chosen = inventory(store), dict[str, list[CachedFile]]()
    total, done = sum(file.size for file in files) or 1, 0
    with progress.task(f"checking {len(files):,} files") as advance:
        for file in files:
            if reason := file.state if everything else _reason(store, file, days):
                chosen.setdefault(reason, []).append(file)
            done += file.size
            advance(done / total)
    return chosen


def is_in_use(store: Store) -> bool:
    """Whether a run is computing, and so will read back entries that it has written."""
    for path in (store.folder / "locks").glob("*.lock"):
        if _is_plain(path) and not path.stat().st_size:  # ours are empty, and taking a lock empties its file
            with if_free(store.lock(path.stem)) as free:
                if not free:
                    return True
    return False


def _reason(store: Store, file: CachedFile, days: float | None) -> str | None:
    if file.key is None or file.state == OUTDATED:
        return None if file.state == DATASET else file.state
    if days is not None and time.time() - file.written > days * 86400:
        return OLD
    return DAMAGED if store.read_array(file.key) is None else None


def _own_files(store: Store, folder: Path) -> dict[Path, Key | None]:
    """Entries with their keys, and drafts and unreadable entries with None."""
    own: dict[Path, Key | None] = {}
    unsigned = []
    for path in sorted(folder.iterdir()):
        if _DRAFT.fullmatch(path.name) and _is_plain(path):
            own[path] = None
        elif _LIBRARY_DRAFT.fullmatch(path.name) and _is_plain(path):
            unsigned.append(path)
        elif _ENTRY.fullmatch(path.name) and _is_plain(path):
            try:
                with safe_open(path, framework="numpy") as entry:
                    recorded = entry.metadata() or {}
            except SafetensorError:
                unsigned.append(path)
            except OSError:  # gone meanwhile
                continue
            else:
                if {"key", "checksum"} <= set(recorded):
                    key = _key(recorded["key"])
                    if key is None or key["kind"] == folder.name:  # else someone has copied it here
                        own[path] = key if key and store.path(key) == path else None
    # Without a signature, a file is ours only by its company.
    return own | dict.fromkeys(unsigned) if own else {}


def _is_plain(path: Path) -> bool:
    return path.is_file() and not path.is_symlink() and os.access(path, os.R_OK)


def _key(recorded: str) -> Key | None:
    with suppress(ValueError, TypeError):
        if "kind" in (key := json.loads(recorded)):
            return dict(key)
    return None


def _described(path: Path, state: str, model: str = "", key: Key | None = None) -> CachedFile | None:
    try:
        stat = path.stat()
    except FileNotFoundError:
        return None
    return CachedFile(path, stat.st_size, stat.st_mtime, state, model, key)


def _downloads(store: Store) -> Iterator[Path]:
    """Never the files of ``STEERAUDIT_DATA``, which are the user's wherever they lie."""
    source, supplied = DatasetSource(store.folder / "datasets"), os.environ.get("STEERAUDIT_DATA")
    if not supplied or Path(supplied).expanduser().resolve() != source.folder.resolve():
        paths = {name: source.folder / f"{name}.csv" for name in DATASETS}
        yield from (path for name, path in paths.items() if _is_plain(path) and source.is_at_hand(name))


def _current_code() -> dict[str, Any]:
    """The digests of code that a model key and a table key would hold now."""
    nothing = Checkpoint("", None, "", [], "", "", "")
    return {"model": model_key(nothing, "", "")["code"], "tables": table_key(None, "", nothing, [])["code"]}


def _is_outdated(key: Key, model: Key, code: dict[str, Any]) -> bool:
    """An entry of a kind whose code is not known here is given the benefit of the doubt."""
    return any(
        part.get("libraries", library_versions()) != library_versions() or (now and part.get("code", now) != now)
        for part, now in ((key, code.get(key["kind"])), (model, code["model"]))
    )


def _model_names(store: Store, entries: Sequence[Key]) -> dict[str, str]:
    """By the digest of the weights: the audit's own name, or else where a file with that digest was seen."""
    names = {}
    for key in entries:
        if key["kind"] == "digests" and (weights := store.read_json(key)):
            file = Path(key["file"][0])
            hub = [part.removeprefix("models--") for part in file.parts if part.startswith("models--")]
            names[weights] = hub[-1].replace("--", "/") if hub else file.parent.name
    return names | {model.weights: name for name, model in MODELS.items() if model.weights}
