"""YAML in which every scalar is text."""

from pathlib import Path
from typing import Any

import yaml


class _Loader(yaml.CBaseLoader):
    """Keeps every scalar a string, so that 0.060 keeps its last zero, and refuses a repeated key."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            names = [key.value for key, _ in node.value]
            repeated = max(names, key=names.count)
            raise yaml.MarkedYAMLError(problem=f"`{repeated}` is given twice", problem_mark=node.start_mark)
        return mapping


def load_yaml(path: Path) -> Any:
    """Mappings, lists and strings. Raises ``yaml.YAMLError``."""
    with path.open("rb") as file:
        return yaml.load(file, _Loader)
