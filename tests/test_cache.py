"""``steeraudit cache``, on a store that holds one of everything."""

import os
import time
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from safetensors.numpy import save_file

from steeraudit.cli import main
from steeraudit.data.catalog import DATASETS
from steeraudit.lab.keys import activations_key, model_key, table_key
from steeraudit.models.catalog import MODELS
from steeraudit.models.checkpoints import Checkpoint
from steeraudit.store import Store, digest, file_digest

CHECKPOINT = Checkpoint("", None, "", [], MODELS["pythia-70m"].weights, "config", "tokenizer")
HASH = "ab" * 32
USELESS = {"old draft", "library draft", "cut", "flipped", "misplaced", "other code", "other torch"}
USELESS |= {"other table code", "scores of other code"}


def age(path, days):
    os.utime(path, (time.time() - days * 86400,) * 2)
    return path


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("STEERAUDIT_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("STEERAUDIT_DATA", raising=False)
    return Store(tmp_path / "cache")


@pytest.fixture
def files(store, monkeypatch):
    """The store's own files by name, among foreign ones that no test may lose."""

    def entry(key):
        store.write_array(key, np.zeros(1000))
        return store.path(key)

    def plain(name, content=b"half"):
        (path := store.folder / name).parent.mkdir(exist_ok=True)
        path.write_bytes(content)
        return age(path, 1)

    model = model_key(CHECKPOINT, "cpu", "float32")
    other, table = {**model, "code": "other"}, table_key(model, "layer_sweep", CHECKPOINT, [])
    own = {name: entry(activations_key(model, [name])) for name in ("current", "aged", "cut", "flipped")}
    own |= {
        "table": entry(table),
        "new kind": entry({"kind": "novelties", "model": {**model, "weights": HASH}, "code": "its own"}),
        "other code": entry(activations_key(other, [])),
        "other torch": entry(activations_key({**model, "libraries": {"torch": "1.0"}}, [])),
        "other table code": entry({**table, "code": "other"}),
        "scores of other code": entry({"kind": "scores", "model": digest(other)}),
        "misplaced": plain(f"tables/{HASH}.safetensors", store.path(table).read_bytes()),
        "old draft": plain(f"activations/{HASH}.12.draft"),
        "library draft": plain("activations/.tmpA1b2C3"),
        "live draft": age(plain(f"activations/{HASH}.34.draft"), 0),
        "dataset": age(plain("datasets/cities.csv", b"statement,label\n"), 100),
        "lock": plain("locks/cpu.lock", b""),
    }
    monkeypatch.setitem(DATASETS, "cities", replace(DATASETS["cities"], sha256=file_digest(own["dataset"])))
    age(own["aged"], 40)
    own["cut"].write_bytes(own["cut"].read_bytes()[:-1])
    own["flipped"].write_bytes(own["flipped"].read_bytes()[:-1] + b"\1")
    names = [
        "notes.txt",
        "tables/mine.csv",
        "activations/model.safetensors",
        "datasets/neg_cities.csv",
        "locks/uv.lock",
    ]
    foreign = [plain(name) for name in (*names, f"blobs/{HASH}.safetensors", "blobs/.tmpA1b2C3", "blobs/a.draft")]
    foreign.append(plain(f"backup/{own['current'].name}", own["current"].read_bytes()))
    save_file({"value": np.zeros(3)}, weights := store.folder / f"activations/{HASH}.safetensors")
    (link := store.folder / f"scores/{HASH}.safetensors").symlink_to(foreign[0])
    yield own
    assert all(path.read_bytes() for path in (*foreign, weights, link))


def pruned(files, *options):
    assert main(["cache", "prune", *options]) == 0
    return {name for name, path in files.items() if not path.exists()}


def test_a_name_cannot_command_the_terminal(tmp_path, monkeypatch, capsys):
    file = SimpleNamespace(path=tmp_path / "entry", model="b\x1b[2J", size=1, state="current")
    monkeypatch.setenv("STEERAUDIT_CACHE", str(tmp_path / "a\x1b[2J"))
    monkeypatch.setattr("steeraudit.lab.upkeep.inventory", lambda store: [file])
    assert main(["cache", "list"]) == 0
    said = capsys.readouterr().out
    assert ("\x1b" in said, said.count(r"\x1b[2J")) == (False, 2)


def test_list_gives_the_folder_and_sizes_by_kind_and_model(store, files, capsys):
    assert main(["cache", "list"]) == 0
    first, *rows, last = capsys.readouterr().out.splitlines()
    size = sum(path.stat().st_size for name, path in files.items() if name != "live draft")
    assert first == f"{store.folder}: 14 files, {size / 1000:.1f} kB"
    rows = [row.split() for row in rows]
    assert ["activations", "pythia-70m", "5"] in [[*row[:2], row[-2]] for row in rows]
    assert ["novelties", "weights", HASH[:12]] in [row[:3] for row in rows]
    assert "cannot use 8 files" in last


def test_a_users_model_is_listed_by_its_hub_id(store, capsys):
    store.write_json({"kind": "digests", "file": ["/hub/models--me--mine/blobs/1"]}, HASH)
    store.write_json({"kind": "shapes", "model": model_key(replace(CHECKPOINT, weights=HASH), "cpu", "float32")}, 1)
    main(["cache", "list"])
    assert "shapes   me/mine" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "more"),
    [
        ([], set()),
        (["--older-than=30"], {"aged"}),
        (["--all"], {"aged", "current", "table", "new kind", "dataset"}),
    ],
)
def test_prune_removes_the_useless_and_only_what_else_is_asked(files, options, more):
    assert pruned(files, *options) == USELESS | more


def test_a_dry_run_says_what_would_go(files, capsys):
    assert pruned(files, "--dry-run") == set()
    output = capsys.readouterr().out
    assert "other code or library versions: 4 files" in output
    assert f"Would remove {len(USELESS)} files" in output


def test_during_a_run_no_readable_entry_goes(store, files, capsys):
    with store.lock("GPU-1"):
        assert pruned(files, "--all") == {"old draft", "library draft", "cut", "misplaced"}
    assert "while another run uses the cache" in capsys.readouterr().out


def test_supplied_datasets_stay_even_inside_the_cache(files, monkeypatch):
    monkeypatch.setenv("STEERAUDIT_DATA", str(files["dataset"].parent))
    assert "dataset" not in pruned(files, "--all")


@pytest.mark.parametrize("action", ["list", "prune"])
def test_a_missing_cache_is_empty_and_is_not_made(store, capsys, action):
    assert main(["cache", action]) == 0
    assert "0 files" in capsys.readouterr().out
    assert not store.folder.exists()


@pytest.mark.parametrize("days", ["-1", "nan", "30d"])
def test_a_bad_age_is_refused(store, capsys, days):
    with pytest.raises(SystemExit, match="2"):
        main(["cache", "prune", f"--older-than={days}"])
    assert "not a number of days" in capsys.readouterr().err
