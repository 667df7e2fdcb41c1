"""A model that the user names, outside any audit."""

from collections.abc import Iterator
from contextlib import contextmanager

from steeraudit.lab.locks import free_unit
from steeraudit.lab.stored_model import StoredModel
from steeraudit.models import checkpoints
from steeraudit.models.catalog import MODELS
from steeraudit.models.checkpoints import Location
from steeraudit.models.devices import choose_device, units_of
from steeraudit.progress import Progress
from steeraudit.store import Store, cache_folder


@contextmanager
def open_model(source: str, device: str | None, dtype: str, progress: Progress) -> Iterator[StoredModel]:
    """``source`` is ``ID_OR_FOLDER[@REVISION]``, or an audit's name. The device is locked until the block ends."""
    store = Store(cache_folder())
    location = Location.parse(source)
    if named := MODELS.get(location.source):
        location = Location(named.repository, location.revision or named.revision)
    checkpoint = checkpoints.fetch(location, store, progress)
    device = choose_device(device, store)
    with free_unit(store, units_of(device, store), progress) as unit:
        model = StoredModel(source, checkpoint, unit.place, dtype, store, progress)
        try:
            yield model
        finally:
            model.unload()
