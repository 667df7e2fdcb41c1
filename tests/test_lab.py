"""What the store remembers, and what makes it forget."""

import json
import os
import shutil
from dataclasses import replace
from itertools import count

import numpy as np
import pytest
import torch
from safetensors.numpy import load_file, save_file

from steeraudit.data.pairs import Pair
from steeraudit.data.source import DatasetSource
from steeraudit.errors import InputError, Unavailable
from steeraudit.evidence.measured import Measured
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.experiments.protocol import Settings
from steeraudit.lab import keys
from steeraudit.lab.lab import ExperimentFailed, Lab
from steeraudit.lab.supplies import Supplies
from steeraudit.ledger.quantity import UNKNOWN_NOISE
from steeraudit.models.catalog import MODELS, NamedModel
from steeraudit.models.checkpoints import Location
from steeraudit.models.devices import Unit
from steeraudit.models.network import Network
from steeraudit.models.steering import PairScorer
from steeraudit.progress import Progress
from steeraudit.store import Store

JOB = Job("layer_sweep", "pythia-70m", "larger_than")
BIAS = "gpt_neox.layers.1.mlp.dense_4h_to_h.bias"


@pytest.fixture
def folder(stand_in, tmp_path):
    return shutil.copytree(stand_in(), tmp_path / "model")


@pytest.fixture
def new_run(folder, tmp_path):
    """A lab as a fresh pytest run would make it, on one cache. ``lab.said`` is its progress."""
    runs = count()

    def new_run(dtype="float32", source=folder, model="pythia-70m"):
        said = []
        stores = Store(tmp_path / "cache"), Store(tmp_path / f"notes{next(runs)}")
        overrides = {model: Location.parse(str(source))}
        lab = Lab(Supplies(*stores, DatasetSource(tmp_path), overrides, Progress(said.append)), "cpu", dtype)
        lab.said = said
        return lab

    return new_run


def times(lab, word):
    return sum(word in line and not line.endswith(" s") for line in lab.said)


def set_bias(folder, value):
    """Changes one weight, and restores the file's size and modification time."""
    path = folder / "model.safetensors"
    before, weights = path.stat(), {name: array.copy() for name, array in load_file(path).items()}
    weights[BIAS][0] = value
    save_file(weights, path, {"format": "pt"})
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def edit_json(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_a_second_run_computes_nothing_even_under_another_name(new_run, folder, tmp_path):
    first = new_run().records(JOB)
    again = new_run(source=shutil.copytree(folder, tmp_path / "copy"))
    assert again.records(JOB) == first
    assert again.said == []


@pytest.mark.parametrize("change", ["weights", "config", "tokenizer", "dtype", "library", "text"])
def test_each_input_of_the_activations_is_in_their_key(new_run, folder, monkeypatch, change):
    new_run().records(JOB)
    match change:
        case "weights":
            set_bias(folder, 1.0)
        case "config":
            edit_json(folder / "config.json", layer_norm_eps=0.1)
        case "tokenizer":
            edit_json(folder / "tokenizer_config.json", add_bos_token=False)
        case "library":
            versions = keys.library_versions() | {"transformers": "99"}
            monkeypatch.setattr(keys, "library_versions", lambda: versions)
    lab = new_run("float16" if change == "dtype" else "float32")
    lab.records(JOB._replace(dataset="smaller_than") if change == "text" else JOB)
    assert times(lab, "activations") == 1


def test_the_kind_of_device_is_in_the_key(new_run):
    checkpoint = new_run().supplies.checkpoint("pythia-70m")
    cpu, cuda = (keys.model_key(checkpoint, device, "float32") for device in ("cpu", "cuda"))
    assert keys.activations_key(cpu, ["a"]) != keys.activations_key(cuda, ["a"])
    assert keys.model_key(checkpoint, "cuda:1", "float32") == cuda
    assert keys.activations_key(cpu, ["a", "b"]) != keys.activations_key(cpu, ["ab"])


def test_new_settings_recompute_the_table_from_stored_activations(new_run, monkeypatch):
    first = new_run().records(JOB)
    experiment = EXPERIMENTS["layer_sweep"]
    changed = replace(experiment, settings=lambda *names: Settings(split_seed=1))
    monkeypatch.setitem(EXPERIMENTS, "layer_sweep", changed)
    lab = new_run()
    assert lab.records(JOB) != first
    assert times(lab, "loading") == 0


def test_damaged_entries_are_recomputed(new_run, tmp_path):
    first = new_run().records(JOB)
    for entry in (tmp_path / "cache").glob("*/*.safetensors"):
        entry.write_bytes(entry.read_bytes()[:-9] + b"\x01" * 9)
    lab = new_run()
    assert lab.records(JOB) == first
    assert times(lab, "activations") == 1


def test_one_load_serves_the_whole_agenda(new_run):
    lab = new_run()
    lab.agenda = [JOB, JOB._replace(dataset="smaller_than")]
    for job in lab.agenda:
        lab.records(job)
    assert (times(lab, "loading"), times(lab, "activations")) == (1, 2)


def test_a_nan_is_never_stored_and_is_tried_once_a_run(new_run, folder, tmp_path):
    set_bias(folder, np.nan)
    for lab in (new_run(), new_run()):
        for _ in range(2):
            with pytest.raises(ExperimentFailed, match="not finite at layer 2"):
                lab.records(JOB)
        assert times(lab, "activations") == 1
    assert not [kind for kind in ("activations", "tables") if (tmp_path / "cache" / kind).exists()]


def test_pickled_weights_are_refused(new_run, folder):
    (folder / "model.safetensors").rename(folder / "pytorch_model.bin")
    with pytest.raises(Unavailable, match="pickles are never loaded"):
        new_run().records(JOB)


def test_every_shard_is_in_the_digest(new_run, folder):
    Network.load(str(folder)).model.save_pretrained(folder / "shards", max_shard_size="50KB")
    for path in folder.glob("*token*"):
        shutil.copy(path, folder / "shards")
    before = new_run(source=folder / "shards").supplies.checkpoint("pythia-70m")
    assert len(before.weight_files) > 1
    with (folder / "shards" / before.weight_files[-1]).open("ab") as shard:
        shard.write(b"\0")
    assert new_run(source=folder / "shards").supplies.checkpoint("pythia-70m").weights != before.weights


@pytest.mark.parametrize(
    ("source", "replication"),
    [("EleutherAI/pythia-2.8b", False), ("EleutherAI/pythia-2.8b@step1000", True), ("someone/else", True)],
)
def test_an_unpinned_model_is_genuine_only_from_its_own_main_branch(new_run, source, replication):
    assert new_run(source=source, model="pythia-2.8b").supplies.is_replication("pythia-2.8b") is replication


@pytest.mark.parametrize(("revision", "replication"), [("@abc", False), ("@main", True), ("", True)])
def test_a_revision_without_a_digest_is_genuine_only_there(new_run, monkeypatch, revision, replication):
    monkeypatch.setitem(MODELS, "mine", NamedModel("a/b", 1, 1, 1, "float16", revision="abc"))
    assert new_run(source=f"a/b{revision}", model="mine").supplies.is_replication("mine") is replication


def test_a_second_run_takes_the_gpu_that_is_free(new_run, monkeypatch):
    monkeypatch.setattr("steeraudit.lab.lab.units_of", lambda *_: [Unit("cuda:0", "a"), Unit("cuda:1", "b")])
    with new_run().model("pythia-70m") as first, new_run().model("pythia-70m") as second:
        assert (first.device, second.device) == ("cuda:0", "cuda:1")


def test_a_pinned_model_is_known_by_its_weights_wherever_they_lie(new_run, lab):
    assert new_run().supplies.is_replication("pythia-70m")
    assert not new_run(source=lab.supplies.checkpoint("pythia-70m").folder).supplies.is_replication("pythia-70m")


def test_a_mistyped_folder_is_not_sent_to_the_hub():
    with pytest.raises(InputError, match="neither a folder nor a Hub id"):
        Location.parse("./no/such/folder")


def test_many_statements_are_stored_in_parts_and_come_back_in_order(new_run, tmp_path):
    texts = [f"{number * 7919 % 5000}" for number in range(5000)]
    with new_run().model("pythia-70m") as model:
        (found,), (expected,) = model.activations(texts, [2]), model.activations(texts[::500], [2])
    assert found[::500] == pytest.approx(expected, abs=1e-4)
    assert len(list((tmp_path / "cache/activations").iterdir())) == 3


def test_an_interrupted_null_resumes_at_its_next_block_of_pushes(new_run, monkeypatch):
    pairs, pushes = [Pair("Fifty-one is", " larger", " one")], np.random.default_rng(0).standard_normal((40, 32))
    scored, real = [], PairScorer.scores

    def scores(scorer, block):
        scored.append(len(block))
        if len(scored) == 2:
            raise KeyboardInterrupt
        return real(scorer, block)

    monkeypatch.setattr(PairScorer, "scores", scores)
    with pytest.raises(KeyboardInterrupt), new_run().model("pythia-70m") as model:
        model.scores(pairs, 1, pushes)
    with new_run().model("pythia-70m") as model:
        found = model.scores(pairs, 1, pushes)
        assert scored == [16, 16, 16, 8]
        assert found == pytest.approx(real(PairScorer(model.network(), pairs, 1), pushes), abs=1e-4)
        assert not np.allclose(model.scores(pairs, 2, pushes[:1]), found[:1])


def test_a_model_that_does_not_fit_is_loaded_once_and_is_unavailable(new_run, monkeypatch):
    def load(*arguments):
        raise torch.OutOfMemoryError("CUDA out of memory")

    monkeypatch.setattr(torch.nn.Module, "to", load)
    lab = new_run()
    lab.agenda = [JOB, JOB._replace(dataset="smaller_than")]
    for job in lab.agenda:
        with pytest.raises(Unavailable, match="does not fit"):
            lab.records(job)
    assert times(lab, "loading") == 1


def test_a_twin_that_overflows_leaves_the_float32_values(new_run, folder):
    set_bias(folder, 1e6)
    cell = Measured(new_run(), {}, remeasure=True).table(JOB).loc[1, "plain_auroc"]
    assert cell.parts == {UNKNOWN_NOISE: 0}


def test_a_damaged_shard_index_is_named(new_run, folder):
    (folder / "model.safetensors").unlink()
    (folder / "model.safetensors.index.json").write_text('{"weight_')
    with pytest.raises(Unavailable, match=r"no readable model\.safetensors\.index\.json"):
        new_run().records(JOB)
