"""Find a checkpoint's files and identify them by content, without loading them."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import msgspec

from steeraudit.errors import InputError, Unavailable
from steeraudit.progress import Progress
from steeraudit.store import Store, digest, file_digest

_HUB_TIMEOUT = 5.0
_WEIGHTS = "model.safetensors"
_INDEX = "model.safetensors.index.json"
_TOKENIZER = ("tokenizer*", "vocab*", "merges.txt", "*tokens*.json", "*.model")
_DOWNLOADED = ["config.json", _WEIGHTS, _INDEX, "model-*.safetensors", *_TOKENIZER]

DECODER_NEEDED = "steeraudit needs a decoder-only language model, such as GPT-2, Pythia or Llama"


class _Kind(msgspec.Struct):
    architectures: list[str] | None = None
    is_encoder_decoder: bool = False


@dataclass(frozen=True)
class Location:
    """A Hub id, perhaps with a revision, or a folder."""

    source: str
    revision: str | None = None

    @classmethod
    def parse(cls, text: str) -> "Location":
        """Read ``ID_OR_FOLDER[@REVISION]``."""
        if text and Path(text).expanduser().is_dir():
            return cls(str(Path(text).expanduser().absolute()))
        source, _, revision = text.partition("@")
        if not re.fullmatch(r"(\w[\w.-]*/)?\w[\w.-]*", source):
            raise InputError(f"{text!r} is neither a folder nor a Hub id")
        return cls(source, revision or None)

    @property
    def is_folder(self) -> bool:
        return Path(self.source).is_absolute()

    def __str__(self) -> str:
        return f"{self.source}@{self.revision}" if self.revision else self.source


@dataclass(frozen=True)
class Checkpoint:
    """Files on this machine. ``weights``, ``config`` and ``tokenizer`` are SHA-256 digests."""

    source: str
    revision: str | None
    folder: str
    weight_files: list[str]
    weights: str
    config: str
    tokenizer: str


def fetch(location: Location, store: Store, progress: Progress) -> Checkpoint:
    """The checkpoint at ``location``, downloaded unless this machine's copy is certainly current."""
    folder = find_folder(location) if is_immutable(location) else None
    if folder is None:
        with progress.task(f"fetching {location}"):
            folder = download(location)
    return identify(location, folder, store)


def find_folder(location: Location) -> Path | None:
    """The folder that already holds ``location``, or None. Never uses the network."""
    if location.is_folder:
        return Path(location.source)
    from huggingface_hub import try_to_load_from_cache

    config = try_to_load_from_cache(location.source, "config.json", revision=location.revision)
    if not isinstance(config, str):
        return None
    folder = Path(config).parent
    return None if _missing(folder) else folder


def is_immutable(location: Location) -> bool:
    """Whether a copy on this machine is certainly current, unlike a copy of a branch."""
    return location.is_folder or bool(re.fullmatch(r"[0-9a-f]{40}", location.revision or ""))


def download(location: Location) -> Path:
    """Bring the Hub's current files, or fall back on an earlier copy. No pickle or code is fetched."""
    from huggingface_hub import HfApi, hf_hub_download, snapshot_download

    try:
        # snapshot_download's own first request has no time limit.
        current = HfApi().model_info(location.source, revision=location.revision, timeout=_HUB_TIMEOUT).sha
        if (earlier := find_folder(location)) and earlier.name == current:
            return earlier
        _refuse_an_encoder(location, Path(hf_hub_download(location.source, "config.json", revision=location.revision)))
        folder = snapshot_download(location.source, revision=location.revision, allow_patterns=_DOWNLOADED)
    except InputError:
        raise
    except Exception as error:  # the Hub client's errors share no base class across its versions
        if earlier := find_folder(location):
            return earlier
        cause = str(error).strip().partition("\n")[0].rstrip(".").removesuffix(": None") or type(error).__name__
        raise Unavailable(
            f"{location} could not be downloaded ({cause})",
            "Check the name, get access to the model on huggingface.co, or set HF_HOME to a cache that holds it",
        ) from error
    return Path(folder)


def identify(location: Location, folder: Path, store: Store) -> Checkpoint:
    """Digest the files in ``folder``. One weights file has its own SHA-256; shards share one of theirs."""
    if missing := _missing(folder):
        raise Unavailable(
            f"{location} has no {missing}",
            "A checkpoint needs config.json, a tokenizer and safetensors weights; pickles are never loaded",
        )
    _refuse_an_encoder(location, folder / "config.json")
    names = weight_files(folder)
    shards = [_large_file_digest(folder / name, store) for name in names]
    return Checkpoint(
        source=location.source,
        revision=None if location.is_folder else folder.name,
        folder=str(folder),
        weight_files=names,
        weights=shards[0] if len(shards) == 1 else digest(shards),
        config=file_digest(folder / "config.json"),
        tokenizer=digest({path.name: file_digest(path) for path in _tokenizer_files(folder)}),
    )


def _refuse_an_encoder(location: Location, config_file: Path) -> None:
    """The usual ones say what they are, which saves downloading them. Loading finds the rest."""
    try:
        config = msgspec.json.decode(config_file.read_bytes(), type=_Kind)
    except msgspec.MsgspecError:
        return
    if config.is_encoder_decoder or any(name.endswith("ForMaskedLM") for name in config.architectures or ()):
        raise InputError(f"{location} is an encoder, or has one: {DECODER_NEEDED}")


def weight_files(folder: Path) -> list[str]:
    """The names of the files that hold the weights."""
    if (folder / _WEIGHTS).is_file() or not (folder / _INDEX).is_file():
        return [_WEIGHTS]
    return sorted(set(json.loads((folder / _INDEX).read_bytes())["weight_map"].values()))


def _tokenizer_files(folder: Path) -> list[Path]:
    return [path for pattern in _TOKENIZER for path in folder.glob(pattern) if path.is_file()]


def _missing(folder: Path) -> str | None:
    """What keeps ``folder`` from being a whole checkpoint, as after an interrupted download."""
    if not (folder / "config.json").is_file():
        return "config.json"
    try:
        names = weight_files(folder)
    except (ValueError, KeyError, TypeError):
        return f"readable {_INDEX}"
    for name in names:
        if not (folder / name).is_file():
            return name
    if all(path.name.endswith(("config.json", "map.json")) for path in _tokenizer_files(folder)):
        return "tokenizer files"
    return None


def _large_file_digest(path: Path, store: Store) -> str:
    """Hash gigabytes once. Any write changes ctime, even one that restores the size and mtime."""
    stat = path.stat()
    state = [str(path.resolve()), stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns]
    return str(store.once({"kind": "digests", "file": state}, lambda: file_digest(path)))
