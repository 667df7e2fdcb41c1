import hashlib
import socket

import numpy as np
import pandas as pd
import pytest

from steeraudit.data.catalog import DATASETS, PinnedDataset
from steeraudit.data.comparisons import COMPARISONS, comparisons
from steeraudit.data.source import DatasetSource, HostUnreachable
from steeraudit.data.statements import sample_rows, split_rows
from steeraudit.errors import InputError, Unavailable

FILE = b'statement,label\nNA,1\n1e5,0\n" two\nlines ",1\nnull,0\n'
CATALOG = {"toy": PinnedDataset(hashlib.sha256(FILE).hexdigest(), rows=4, prefixes=1)}


@pytest.fixture
def source(server, tmp_path):
    (server.folder / "toy.csv").write_bytes(FILE)
    return DatasetSource(tmp_path / "downloads", url=server.url, catalog=CATALOG)


def test_a_dataset_is_downloaded_once_and_its_text_is_unaltered(source, server):
    assert not source.is_at_hand("toy")
    assert source.read("toy").texts == ("NA", "1e5", " two\nlines ", "null")
    assert source.read("toy").labels.tolist() == [True, False, True, False]
    assert server.requests == ["/toy.csv"]


def test_a_download_with_the_wrong_digest_is_not_kept(source, server, tmp_path):
    (server.folder / "toy.csv").write_bytes(FILE.replace(b"NA,1", b"NA,0"))
    with pytest.raises(Unavailable, match="wrong SHA-256"):
        source.read("toy")
    assert not list((tmp_path / "downloads").iterdir())


def test_a_damaged_download_is_fetched_again(source, tmp_path):
    source.read("toy")
    (tmp_path / "downloads" / "toy.csv").write_bytes(FILE[:20])
    assert len(source.read("toy").texts) == 4


def test_a_missing_file_does_not_mark_the_host_dead(source, server):
    (server.folder / "toy.csv").unlink()
    with pytest.raises(Unavailable, match="404") as raised:
        source.read("toy")
    assert not isinstance(raised.value, HostUnreachable)


def test_a_silent_host_is_given_up_on(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        source = DatasetSource(tmp_path, url=f"http://127.0.0.1:{silent.getsockname()[1]}", catalog=CATALOG)
        with pytest.raises(HostUnreachable, match="set STEERAUDIT_DATA"):
            source.read("toy")


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "toy.csv is not in STEERAUDIT_DATA"), (FILE.replace(b"\n", b"\r\n"), "line endings")],
)
def test_a_supplied_folder_is_checked_and_never_downloaded_to(server, tmp_path, content, message):
    if content:
        (tmp_path / "toy.csv").write_bytes(content)
    with pytest.raises(Unavailable, match=message):
        DatasetSource(tmp_path / "downloads", tmp_path, server.url, CATALOG).read("toy")
    assert not server.requests


def test_the_supplied_folder_must_exist(monkeypatch, tmp_path):
    monkeypatch.setenv("STEERAUDIT_DATA", str(tmp_path / "typo"))
    with pytest.raises(InputError, match="typo, which is not a folder"):
        DatasetSource.from_environment(tmp_path)


@pytest.mark.parametrize("name", COMPARISONS)
def test_a_generated_dataset_is_the_published_file_byte_for_byte(name):
    text = comparisons(name).to_csv(index=False, lineterminator="\n")
    assert hashlib.sha256(text.encode()).hexdigest() == DATASETS[name].sha256


def test_the_sample_matches_its_twin_in_pandas():
    frame = comparisons("larger_than")
    rng = np.random.default_rng(0)
    halves = [frame.loc[rng.choice(frame.index[frame.label == k], 599, replace=False)] for k in (0, 1)]
    expected = pd.concat(halves).sample(frac=1, random_state=0).index
    assert sample_rows(frame.label.to_numpy() == 1, 1199).tolist() == expected.tolist()


def test_the_split_starts_as_the_authors_does():
    labels = comparisons("larger_than").label.to_numpy() == 1
    train, test = split_rows(labels[sample_rows(labels, 1199)], seed=0)
    assert train[:3].tolist() == [723, 225, 1184]
    assert (len(train), len(test)) == (600, 598)
    assert sorted([*train, *test]) == list(range(1198))


def test_a_short_file_is_kept_in_order_and_halves_round_to_even():
    labels = np.arange(354) % 2 == 0
    assert sample_rows(labels, 354).tolist() == list(range(354))
    assert [len(half) for half in split_rows(labels, seed=0)] == [176, 178]


@pytest.mark.parametrize(
    ("name", "start"), [("cities", [829, 269, 339]), ("counterfact_true_false", [30099, 14217, 26037])]
)
def test_a_real_sample_starts_as_the_authors_does(lab, name, start):
    try:
        lab.supplies.dataset_digest(name)
    except Unavailable as cause:
        pytest.skip(str(cause))
    assert sample_rows(lab.supplies.datasets.read(name).labels, 1199)[:3].tolist() == start
