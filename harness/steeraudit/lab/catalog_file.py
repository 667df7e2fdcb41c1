"""The models and datasets of another paper's audit, named in a YAML file. ``docs/other-papers.md`` has the format."""

from pathlib import Path

import msgspec
import yaml

from steeraudit.data.catalog import OWN_DATASETS, OwnDataset, inputs_of
from steeraudit.data.plain_yaml import load_yaml
from steeraudit.errors import InputError
from steeraudit.models.catalog import MODELS, NamedModel
from steeraudit.models.checkpoints import Location


class _Catalog(msgspec.Struct, forbid_unknown_fields=True):
    models: dict[str, NamedModel] = {}
    datasets: dict[str, OwnDataset] = {}


def add_catalog(path: Path) -> None:
    """From now on, claims can use these names. Files are relative to the catalog."""
    try:
        catalog = msgspec.convert(load_yaml(path), _Catalog, strict=False)
    except (OSError, yaml.YAMLError, msgspec.ValidationError) as error:
        raise InputError(f"{path}: {error}") from None
    known = {*MODELS, *inputs_of(concept=False), *inputs_of(concept=True)}
    if taken := sorted(known & {*catalog.models, *catalog.datasets}):
        raise InputError(f"{path}: steeraudit already has a {taken[0]}; use that one, or choose another name")
    for name, model in catalog.models.items():
        if Location(model.repository).is_folder:
            raise InputError(f"{path}: {name}: `repository` is a Hub id; load a folder with --model {name}=FOLDER")
    MODELS.update(catalog.models)
    for name, dataset in catalog.datasets.items():
        located = OwnDataset(*(file and str(path.parent / file) for file in msgspec.structs.astuple(dataset)))
        if absent := [file for file in located.files if not file.is_file()]:
            raise InputError(f"{path}: {name}: there is no file {absent[0]}")
        OWN_DATASETS[name] = located
