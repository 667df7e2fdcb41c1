import resource
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from steeraudit import store as store_module
from steeraudit.errors import InputError
from steeraudit.store import Store

KEY = {"kind": "things", "name": "a"}
ARRAY = np.arange(24, dtype=np.float32).reshape(2, 3, 4)


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    store.write_array(KEY, ARRAY)
    return store


def test_values_come_back_exactly(store):
    assert np.array_equal(store.read_array({"name": "a", "kind": "things"}), ARRAY)
    store.write_array(KEY, ARRAY.T)
    assert np.array_equal(store.read_array(KEY), ARRAY.T)
    store.write_json(KEY, {"x": [0.1 + 0.2, 1e-300]})
    assert store.read_json(KEY) == {"x": [0.1 + 0.2, 1e-300]}


def test_no_changed_byte_and_no_truncation_is_ever_misread(store):
    path = store.path(KEY)
    whole = path.read_bytes()
    for i in range(len(whole)):
        for damaged in (whole[:i], whole[:i] + bytes([whole[i] ^ 1]) + whole[i + 1 :]):
            path.write_bytes(damaged)
            found = store.read_array(KEY)
            assert found is None or (found.dtype == ARRAY.dtype and np.array_equal(found, ARRAY))


def test_another_keys_file_is_not_believed(store):
    other = KEY | {"name": "b"}
    store.path(other).write_bytes(store.path(KEY).read_bytes())
    assert store.read_array(other) is None


def test_an_interrupted_write_keeps_the_old_entry_and_leaves_nothing(store, monkeypatch):
    def interrupted(tensors, path, metadata):
        path.write_bytes(b"half")
        raise KeyboardInterrupt

    monkeypatch.setattr(store_module, "save_file", interrupted)
    for key in (KEY, KEY | {"name": "new"}):
        with pytest.raises(KeyboardInterrupt):
            store.write_array(key, ARRAY + 1)
    assert np.array_equal(store.read_array(KEY), ARRAY)
    assert list(store.path(KEY).parent.iterdir()) == [store.path(KEY)]


def test_a_write_that_runs_out_of_room_says_so_and_leaves_nothing(store):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(InputError, match=r"cannot write to the cache .*File too large.*cache prune"):
            store.write_array(KEY | {"name": "large"}, np.zeros(10_000))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(store.path(KEY).parent.iterdir()) == [store.path(KEY)]


def test_a_folder_that_cannot_be_made_is_named(store):
    with pytest.raises(InputError, match=r"cannot write to the cache .*Not a directory"):
        Store(store.path(KEY)).write_array(KEY, ARRAY)


def test_without_any_lock_readers_see_only_whole_entries(store):
    def write_then_read(i):
        store.write_array(KEY, np.full(100_000, i))
        return store.read_array(KEY)

    with ThreadPoolExecutor(4) as pool:
        found = [array for array in pool.map(write_then_read, range(60)) if array is not None]
    assert found
    assert all(len(array) == 100_000 and np.ptp(array) == 0 for array in found)


def test_once_computes_once(tmp_path):
    calls = []

    def ask(_):
        return Store(tmp_path).once(KEY, lambda: calls.append(1) or "value")

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(ask, range(8))) == {"value"}
    assert calls == [1]
