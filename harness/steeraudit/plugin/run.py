"""What the processes of one pytest run share: a device, a store, notes and a place to show progress."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

import pytest

from steeraudit.data.source import DatasetSource
from steeraudit.errors import InputError
from steeraudit.lab.catalog_file import add_catalog
from steeraudit.lab.lab import Lab
from steeraudit.lab.supplies import Supplies
from steeraudit.ledger.overrides import model_overrides
from steeraudit.models.devices import choose_device
from steeraudit.plugin import options
from steeraudit.progress import Progress
from steeraudit.store import Store, cache_folder


class Run:
    """Lives as long as the pytest configuration, in the controller and in each xdist worker."""

    def __init__(self, config: pytest.Config) -> None:
        self.config = config
        inherited = getattr(config, "workerinput", {}).get("steeraudit")
        self.is_worker = inherited is not None
        if catalog := options.configured_path(config, "steeraudit_catalog"):
            add_catalog(catalog)
        store = Store(cache_folder())
        try:
            store.lock("any")
        except OSError as error:
            raise InputError(f"cannot use the cache folder ({error}); set STEERAUDIT_CACHE") from None
        datasets = DatasetSource.from_environment(store.folder)
        overrides = model_overrides(config.option.model)
        if inherited:
            notes, device = inherited
        else:
            offline = config.option.profile == "offline"
            device = choose_device("cpu" if offline else config.option.device, store)
            notes = tempfile.mkdtemp(prefix="steeraudit-")
            config.add_cleanup(lambda: shutil.rmtree(notes, ignore_errors=True))
        # pytest captures descriptor 2 while a test runs, but not this copy. Workers inherit the terminal.
        self._terminal = os.dup(2)
        config.add_cleanup(lambda: os.close(self._terminal))
        supplies = Supplies(store, Store(Path(notes)), datasets, overrides, Progress(self._say))
        self.lab = Lab(supplies, device, config.option.dtype)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["steeraudit"] = [str(self.lab.supplies.notes.folder), self.lab.device]

    def _say(self, line: str) -> None:
        # The line break comes first, as pytest leaves its row of dots unfinished.
        os.write(self._terminal, f"\n[steeraudit] {line} ".encode())


RUN = pytest.StashKey[Run]()
