"""A concept to steer towards: sentences on and off the topic, and the words that show it has arrived."""

from pathlib import Path
from typing import Annotated

import msgspec
import yaml

from steeraudit.data.plain_yaml import load_yaml
from steeraudit.errors import InputError

_Text = Annotated[str, msgspec.Meta(pattern=r"\S", max_length=10_000)]
_Texts = Annotated[tuple[_Text, ...], msgspec.Meta(min_length=1, max_length=1_000)]
_Words = Annotated[tuple[_Text, ...], msgspec.Meta(max_length=1_000)]


class Concept(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """``neighbours`` are related words and ``unrelated`` are others; they count only where they are not boosted."""

    prompts: _Texts
    targets: _Texts
    neutrals: _Texts
    held_out: _Texts
    neighbours: _Words = ()
    unrelated: _Words = ()


def read_concept(path: Path) -> Concept:
    """Every scalar is text, so that the word "no" is not false."""
    try:
        return msgspec.convert(load_yaml(path), Concept)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise InputError(f"{path}: {error}") from None
