"""Named columns of a user's CSV, TSV or JSON Lines file, as text. What cannot be read exactly is refused."""

import csv
import io
import json
import logging
import re
import reprlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from steeraudit.errors import InputError, NoSuchColumn

MAX_MEGABYTES = 100
MAX_ROWS = 200_000
_HEADER_LINES = 20
_SEPARATORS = ",;\t"
_QUOTED_TSV_CELL = re.compile(r'(?<![^\t\r\n])"(?:[^"]|"")*+"(?![^\t\r\n])')
_JSON_START = re.compile(r'[\s\[]*\{\s*"')

Record = TypeVar("Record")
Row = tuple[int, list[str]]
"""The line on which a row starts, and its cells."""


def read_records(path: Path, columns: Sequence[str], parse: Callable[..., Record]) -> list[Record]:
    """``parse(*cells)`` for every row, in order. An ``InputError`` from it gains the file and line."""
    try:
        text = _text(path)
        is_json = path.suffix.lower() in (".jsonl", ".ndjson") or _JSON_START.match(text)
        rows = _json_rows(text, columns) if is_json else _Table(path, text, columns, parse).rows()
        records = [_record(line, cells, columns, parse) for line, cells in rows]
    except InputError as error:
        raise type(error)(f"{path}: {error}") from None
    if not records:
        raise InputError(f"{path}: the file has no rows of data")
    return records


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_MEGABYTES * 10**6 + 1)
    except OSError as error:
        raise InputError(error.strerror) from None
    if len(content) > MAX_MEGABYTES * 10**6:
        raise InputError(f"the file is over the limit of {MAX_MEGABYTES} MB. Use a sample of its rows")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise InputError(f"line {line} is not UTF-8 text. Save the file as 'CSV UTF-8'") from None


def _record(line: int, cells: list[str], columns: Sequence[str], parse: Callable[..., Record]) -> Record:
    for column, cell in zip(columns, cells, strict=True):
        if not cell.strip():
            raise InputError(f"line {line}: the column {column!r} is empty. Fill it in, or remove the row")
    try:
        return parse(*cells)
    except InputError as error:
        raise InputError(f"line {line}: {error}") from None


def _within_limit(rows: Iterator[Any]) -> list[Any]:
    taken = list(islice(rows, MAX_ROWS + 1))
    if len(taken) > MAX_ROWS:
        raise InputError(f"the file is over the limit of {MAX_ROWS:,} rows. Use a sample of them")
    return taken


def _plain(name: str) -> str:
    return " ".join(name.split()).casefold()


def _positions(line: int, names: Sequence[str], columns: Sequence[str]) -> list[int]:
    plain = [_plain(name) for name in names]
    for column in columns:
        if _plain(column) not in plain:
            found = ", ".join(reprlib.repr(name) for name in names[:12]) + ", ..." * (len(names) > 12)
            remedy = "Add it, or name the column to use with an option such as --label-column"
            raise NoSuchColumn(f"line {line} has no column {column!r}, only {found}. {remedy}")
        if plain.count(_plain(column)) > 1:
            raise InputError(f"line {line} has more than one column {column!r}. Rename all but one")
    return [plain.index(_plain(column)) for column in columns]


def _json_rows(text: str, columns: Sequence[str]) -> Iterator[Row]:
    lines = enumerate(io.StringIO(text, newline=""), start=1)
    for line, source in _within_limit((line, source) for line, source in lines if source.strip()):
        try:  # numbers stay as written, and a repeated key stays visible
            fields = json.loads(source, parse_int=str, parse_float=str, object_pairs_hook=tuple)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, tuple):
            raise InputError(
                f"line {line} is not one JSON object. JSON Lines has one a line, with no array around them"
            )
        values = [fields[i][1] for i in _positions(line, [name for name, _ in fields], columns)]
        yield line, [_json_text(line, column, value) for column, value in zip(columns, values, strict=True)]


def _json_text(line: int, column: str, value: object) -> str:
    if value is None or isinstance(value, bool):
        return "" if value is None else json.dumps(value)
    if not isinstance(value, str) or re.search("[\ud800-\udfff]", value):
        raise InputError(f"line {line}: the value of {column!r} is not valid text, a number, true or false")
    return value


@dataclass
class _Table:
    """Separated values, whose header shows the separator."""

    path: Path
    text: str
    columns: Sequence[str]
    parse: Callable[..., object]

    def rows(self) -> Iterator[Row]:
        lines = io.StringIO(self.text, newline="")
        top = list(islice(lines, _HEADER_LINES))
        header_line, separator, header = self._header(top)
        positions = _positions(header_line, header, self.columns)
        never_quoted = separator == "\t" and not _QUOTED_TSV_CELL.search(self.text)
        quoting = csv.QUOTE_NONE if never_quoted else csv.QUOTE_MINIMAL
        spaced = top[header_line - 1].count(f"{separator} ") == len(header) - 1
        style = {"delimiter": separator, "skipinitialspace": spaced, "quoting": quoting}
        self._skip_titles(top[: header_line - 1], separator, positions)
        lines.seek(sum(map(len, top[:header_line])))
        rows = _within_limit(_split(lines, header_line, style))
        # A program may end every row with a separator. One row that does so alone holds a stray separator.
        widths = {len(cells) for _, cells in rows}
        width = min(widths) if len(widths) == 1 and min(widths) > max(positions) else len(header)
        for line, cells in rows:
            if len(cells) != width or "".join(cells[len(header) :]).strip():
                raise _ragged(line, len(cells), len(header), separator)
            if all(_plain(cells[i].lstrip("\ufeff")) == _plain(header[i]) for i in positions):
                raise InputError(f"line {line} repeats the header. Remove it")
            inner = [part.split(separator) for part in separator.join(cells).splitlines() if part]
            if len(inner) > 1 and all(len(part) == width and self._is_record(part, positions) for part in inner):
                raise InputError(f"line {line} opens a quote that swallows whole rows. Close it, or use JSON Lines")
            yield line, [cells[i] for i in positions]

    def _header(self, top: list[str]) -> tuple[int, str, list[str]]:
        """The first line that names the most of the columns."""
        wanted = {_plain(column) for column in self.columns}
        filled = [(line, source) for line, source in enumerate(top, start=1) if source.strip()]
        if not filled:
            raise InputError(f"there is no header in the first {_HEADER_LINES} lines")

        def fit(candidate: tuple[int, str, list[str]]) -> tuple[int, bool]:
            return len(wanted & set(map(_plain, candidate[2]))), len(candidate[2]) > 1

        return max(((line, mark, _names(source, mark)) for line, source in filled for mark in _SEPARATORS), key=fit)

    def _skip_titles(self, titles: list[str], separator: str, positions: list[int]) -> None:
        for line, source in enumerate(titles, start=1):
            cells = _names(source, separator)
            if self._is_record(cells, positions):
                raise InputError(f"line {line} looks like data, but is above the header. Move or remove it")
            if "".join(cells).strip():
                logging.getLogger(__name__).warning("%s: skipped line %d, which is above the header", self.path, line)

    def _is_record(self, cells: list[str], positions: list[int]) -> bool:
        try:
            _record(0, [cells[i] for i in positions], self.columns, self.parse)
        except (InputError, IndexError):
            return False
        return True


def _names(source: str, separator: str) -> list[str]:
    return next(csv.reader([source[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True))


def _ragged(line: int, cells: int, names: int, separator: str) -> InputError:
    fix = "Put text that holds {!r} in double quotes" if cells > names else "Complete it, with {!r} between cells"
    return InputError(f"the header has {names} cells, but line {line} has {cells}. {fix.format(separator)}")


def _split(lines: Iterator[str], offset: int, style: dict[str, Any]) -> Iterator[Row]:
    reader, line = csv.reader(lines, strict=True, **style), offset + 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield line, cells
            line = offset + reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            limit = csv.field_size_limit()
            raise InputError(f"line {line} has an unclosed quote, or a cell of over {limit:,} characters") from None
        fix = 'Put the text in double quotes, and write each " inside it as ""'
        raise InputError(f"line {line} opens a quote that does not close at the end of its cell. {fix}") from None
