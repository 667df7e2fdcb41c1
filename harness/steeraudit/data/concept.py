"""A concept to steer towards: sentences on and off the topic, and the words that show it has arrived."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path

import msgspec
import yaml

from steeraudit.data.plain_yaml import load_yaml
from steeraudit.errors import InputError

_MAX_BYTES = 1_000_000
_MAX_ITEMS = 1_000
_MAX_CHARACTERS = 10_000
_REQUIRED = ("prompts", "targets", "neutrals", "held_out")
_WORD_LISTS = ("held_out", "neighbours", "unrelated")
_SPELLINGS = {"prompt": "prompts", "target": "targets", "neutral": "neutrals", "neighbors": "neighbours"}


class Concept(msgspec.Struct, frozen=True):
    """``neighbours`` are related words and ``unrelated`` are others; they count only where they are not boosted."""

    prompts: tuple[str, ...]
    targets: tuple[str, ...]
    neutrals: tuple[str, ...]
    held_out: tuple[str, ...]
    neighbours: tuple[str, ...] = ()
    unrelated: tuple[str, ...] = ()


def read_concept(path: Path) -> Concept:
    """Every scalar is text, so that the word "no" is not false."""
    try:
        if (size := path.stat().st_size) > _MAX_BYTES:
            raise InputError(f"it has {size:,} bytes, and a concept may have {_MAX_BYTES:,}")
        return concept_of(load_yaml(path))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"{path}: {error.reason}. Save it as UTF-8 text") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        advice = "Indent with spaces, not tabs, and put text with punctuation in quotes"
        raise InputError(f"{path}{line}: {error.problem}" + f". {advice}" * bool(error.context)) from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def concept_of(written: object) -> Concept:
    """From a mapping of fields. Words are trimmed and lowercased, sentences are kept as written, and repeats go."""
    if not isinstance(written, Mapping) or not written:
        raise InputError(f"expected the fields {', '.join(_REQUIRED)}, but found none")
    fields: dict[str, tuple[str, ...]] = {}
    for key, value in written.items():
        if (name := _field(str(key))) in fields:
            raise InputError(f"`{name}` is given twice")
        fields[name] = _texts(name, value)
    if missing := [name for name in _REQUIRED if not fields.get(name)]:
        raise InputError(f"`{missing[0]}` is missing or empty")
    return Concept(**fields)


def _field(key: str) -> str:
    name, known = "_".join(key.lower().replace("-", " ").split()), Concept.__struct_fields__
    if (name := _SPELLINGS.get(name, name)) in known:
        return name
    close = get_close_matches(name, known, n=1)
    advice = f"Did you mean `{close[0]}`?" if close else f"The fields are {', '.join(known)}"
    raise InputError(f"unknown field {key[:40]!r}. {advice}")


def _texts(name: str, value: object) -> tuple[str, ...]:
    items = [value] * bool(value) if isinstance(value, str) else value
    if not isinstance(items, list | tuple):
        raise InputError(f"`{name}` must be a text or a list of texts")
    for number, item in enumerate(items, start=1):
        if not isinstance(item, str):
            raise InputError(f"`{name}`, item {number} is not text. If it has a colon or brackets, put it in quotes")
        if not item.strip():
            raise InputError(f"`{name}`, item {number} is empty")
        if len(item) > _MAX_CHARACTERS:
            raise InputError(f"`{name}`, item {number} has over {_MAX_CHARACTERS:,} characters")
    if name in _WORD_LISTS:
        items = [word.strip().lower() for item in items for word in re.split("[,;\n]", item) if word.strip()]
    if len(items) > _MAX_ITEMS:
        raise InputError(f"`{name}` has {len(items):,} items, and may have {_MAX_ITEMS:,}")
    return tuple(dict.fromkeys(items))
