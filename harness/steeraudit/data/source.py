"""Where dataset files come from: a rule, the user's folder, or a download. Digests are always checked."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import pandas as pd

from steeraudit.data.catalog import CONCEPTS, DATASETS, OWN_DATASETS, URL, PinnedDataset
from steeraudit.data.comparisons import COMPARISONS, comparisons
from steeraudit.data.concept import Concept, read_concept
from steeraudit.data.files import read_pairs, read_statements
from steeraudit.data.pairs import pairs_of
from steeraudit.data.statements import Statements
from steeraudit.errors import InputError, Unavailable
from steeraudit.store import digest, file_digest

_TIMEOUT = (3.0, 6.0)  # seconds to connect, and between bytes


class HostUnreachable(Unavailable):
    """The download host did not answer, so asking it for another file is pointless."""


class DatasetSource:
    """Reads ``supplied`` if it is given, and then never downloads; else keeps files in ``downloads``."""

    def __init__(
        self,
        downloads: Path,
        supplied: Path | None = None,
        url: str = URL,
        catalog: Mapping[str, PinnedDataset] = DATASETS,
    ) -> None:
        self.url = url.rstrip("/")
        self.catalog = catalog
        self.folder = supplied or downloads
        self.supplied = supplied is not None

    @classmethod
    def from_environment(cls, cache: Path) -> "DatasetSource":
        """Follow ``STEERAUDIT_DATA`` and ``STEERAUDIT_DATA_URL``."""
        named = os.environ.get("STEERAUDIT_DATA")
        supplied = Path(named).expanduser().absolute() if named else None
        if supplied and not supplied.is_dir():
            raise InputError(f"STEERAUDIT_DATA names {supplied}, which is not a folder")
        return cls(cache / "datasets", supplied, os.environ.get("STEERAUDIT_DATA_URL") or URL)

    def is_at_hand(self, name: str) -> bool:
        """Whether ``name`` can be read with no download. Raises if the supplied folder cannot give it."""
        if name in COMPARISONS or name not in self.catalog:
            return True
        path = self._path(name)
        found = file_digest(path) if path.is_file() else None
        if found == self.catalog[name].sha256:
            return True
        if not self.supplied:
            return False
        if found is None:
            raise Unavailable(
                f"{path.name} is not in STEERAUDIT_DATA",
                f"Copy the file from {self.url}/ to {self.folder}, or unset STEERAUDIT_DATA to download it",
            )
        raise Unavailable(
            f"{path} is not the published file: its SHA-256 is {found[:12]}, not {self.catalog[name].sha256[:12]}",
            "Editing a file, saving it from a spreadsheet or converting its line endings does that. "
            f"Take it again from {self.url}/",
        )

    @property
    def names(self) -> list[str]:
        return [*self.catalog, *CONCEPTS, *OWN_DATASETS]

    def digest(self, name: str) -> str:
        """The SHA-256 that the file has, or will be checked against."""
        if own := OWN_DATASETS.get(name):
            return digest(list(map(file_digest, own.files)))
        return file_digest(CONCEPTS[name]) if name in CONCEPTS else self.catalog[name].sha256

    def download(self, name: str) -> None:
        """Fetch ``name``. A file with the wrong digest is not kept."""
        import pooch  # slow to import, and most runs download nothing
        import requests

        path = self._path(name)
        remedy = f"Put the files of {self.url}/ in a folder, and set STEERAUDIT_DATA to it"
        try:
            pooch.retrieve(
                f"{self.url}/{path.name}",
                known_hash=f"sha256:{self.catalog[name].sha256}",
                fname=path.name,
                path=path.parent,
                downloader=pooch.HTTPDownloader(timeout=_TIMEOUT),
            )
        except (requests.ConnectionError, requests.Timeout) as error:
            cause = type(error).__name__
            raise HostUnreachable(f"the dataset host cannot be reached ({cause})", remedy) from error
        except requests.RequestException as error:
            raise Unavailable(f"{path.name} could not be downloaded: {error}", remedy) from error
        except ValueError as error:
            raise Unavailable(f"the download of {path.name} has the wrong SHA-256", remedy) from error

    def frame(self, name: str) -> pd.DataFrame:
        """The whole file, downloaded if need be."""
        if not self.is_at_hand(name):
            self.download(name)
        if name in COMPARISONS:
            return comparisons(name)
        if name in OWN_DATASETS:
            statements = self.read(name)
            return pd.DataFrame({"statement": statements.texts, "label": statements.labels.astype(int)})
        return pd.read_csv(self._path(name), dtype={"statement": str}, keep_default_na=False)

    def read(self, name: str) -> Statements:
        """Its statements, in file order."""
        if own := OWN_DATASETS.get(name):
            return replace(read_statements(own.statements), pairs=read_pairs(own.pairs) if own.pairs else ())
        frame = self.frame(name)
        entities = next((tuple(frame[column]) for column in ("city", "subject") if column in frame), ())
        return Statements(tuple(frame["statement"]), frame["label"].to_numpy() == 1, entities, pairs_of(frame))

    def input(self, name: str) -> Statements | Concept:
        """What an experiment gets."""
        return read_concept(CONCEPTS[name]) if name in CONCEPTS else self.read(name)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.csv"
