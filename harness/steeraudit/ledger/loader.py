"""Read and validate a folder of claim files.

A file is a group. A group gives its fields to each member of its ``claims``, which may be groups in turn,
or to each cell of the CSV table named by ``cells``. In ``id``, ``says`` and ``part``, ``$name`` is that field, or
that entry of ``at``.
"""

import csv
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import Any

import msgspec
import yaml

from steeraudit.data.plain_yaml import load_yaml
from steeraudit.errors import InputError
from steeraudit.ledger.claim import Claim, suggestion

Ledger = dict[Path, list[Claim]]
"""Claims by the file that holds them."""

_FIELDS = (*Claim.__struct_fields__, "claims", "cells")


class _Cells(msgspec.Struct, forbid_unknown_fields=True):
    table: str
    columns: list[str]
    at: list[str] = []
    only: dict[str, list[str]] = {}


def load_ledger(folder: Path) -> Ledger:
    """Every claim below ``folder``. A mistake raises ``InputError``, naming its file and entry."""
    ledger: Ledger = {}
    homes: dict[str, Path] = {}
    for path in sorted([*folder.rglob("*.yaml"), *folder.rglob("*.yml")]):
        ledger[path] = load_claims(path)
        for claim in ledger[path]:
            if first := homes.get(claim.id.lower()):  # -k ignores case
                raise InputError(f"{path}: {claim.id}: this id is already used in {first}")
            homes[claim.id.lower()] = path
    for path, claims in ledger.items():
        for claim in claims:
            if claim.beside and claim.beside.lower() not in homes:
                raise InputError(f"{path}: {claim.id}: it is beside {claim.beside}, which is not a claim")
    return ledger


def load_claims(path: Path) -> list[Claim]:
    """The claims of one file, in order."""
    try:
        return list(_expand(load_yaml(path), {}, path, "top level"))
    except (yaml.YAMLError, InputError) as error:
        raise InputError(f"{path}: {error}") from None


def _expand(entry: object, inherited: dict[str, Any], path: Path, place: str) -> Iterator[Claim]:
    if not isinstance(entry, dict):
        raise InputError(f"{place}: expected fields such as `id` or `claims`, but found {entry!r}")
    place = str(entry.get("id", place))
    for name in entry:
        if name not in _FIELDS:
            raise InputError(f"{place}: unknown field `{name}`{suggestion(name, _FIELDS)}")
    fields = inherited | entry
    if "claims" in fields:
        members = fields.pop("claims")
        if not isinstance(members, list) or not members:
            raise InputError(f"{place}: `claims` must be a list of entries")
        for number, member in enumerate(members, start=1):
            yield from _expand(member, fields, path, f"{place}, entry {number}")
    elif "cells" in fields:
        for cell in _cells(fields.pop("cells"), path.parent, place):
            yield _claim(fields | cell, place)
    else:
        yield _claim(fields, place)


def _cells(fields: object, folder: Path, place: str) -> Iterator[dict[str, Any]]:
    """One set of fields for each filled cell. The table's columns that are named like fields set them."""
    try:
        cells = msgspec.convert(fields, _Cells)
        rows = list(csv.DictReader((folder / cells.table).read_text("utf-8-sig").splitlines()))
    except (msgspec.ValidationError, OSError) as error:
        raise InputError(f"{place}: `cells`: {error}") from None
    for row in rows:
        for column in (*cells.columns, *cells.at, *cells.only):
            if column not in row:
                raise InputError(f"{place}: {cells.table} has no column {column!r}{suggestion(column, row)}")
        if not all(row[name] in values for name, values in cells.only.items()):
            continue
        shared: dict[str, Any] = {name: value for name, value in row.items() if name in _FIELDS}
        shared["at"] = {name: row[name] for name in cells.at}
        for column in cells.columns:
            if row[column]:
                yield shared | {"column": column, "published": row[column]}


def _claim(fields: dict[str, Any], place: str) -> Claim:
    try:
        values = fields | fields["at"] if isinstance(fields.get("at"), dict) else fields
        for name in ("id", "says", "part"):
            if isinstance(fields.get(name), str):
                fields[name] = Template(fields[name]).substitute(values)
                place = fields.get("id", place)
        return msgspec.convert(fields, Claim, strict=False)
    except KeyError as error:
        raise InputError(f"{place}: ${error.args[0]} is used, but that field is not set") from None
    except (msgspec.ValidationError, ValueError) as error:
        raise InputError(f"{place}: {error}") from None
