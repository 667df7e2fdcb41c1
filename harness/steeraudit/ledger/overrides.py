"""``--model NAME=ID_OR_FOLDER[@REVISION]``: another place to load a named model from."""

from collections.abc import Iterable

from steeraudit.errors import InputError
from steeraudit.ledger.claim import suggestion
from steeraudit.models.catalog import MODELS
from steeraudit.models.checkpoints import Location


def model_overrides(options: Iterable[str]) -> dict[str, Location]:
    overrides = {}
    for text in options:
        name, equals, location = text.partition("=")
        if not equals:
            raise InputError(f"--model {text}: expected NAME=ID_OR_FOLDER[@REVISION]")
        if name not in MODELS:
            raise InputError(f"--model {text}: unknown name {name!r}{suggestion(name, MODELS)}")
        if name in overrides:
            raise InputError(f"--model names {name} twice")
        overrides[name] = Location.parse(location)
    return overrides
