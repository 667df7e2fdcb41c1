"""Checkpoints that are not causal language models, or not whole, are named as such."""

import json
import shutil

import pytest
from tokenizers import Tokenizer
from tokenizers.processors import TemplateProcessing
from transformers import AutoConfig

from steeraudit.errors import InputError
from steeraudit.lab.opening import open_model
from steeraudit.models.catalog import MODELS
from steeraudit.models.checkpoints import Location, fetch
from steeraudit.models.network import Network
from steeraudit.progress import Progress
from steeraudit.store import Store


@pytest.fixture
def folder(stand_in, tmp_path):
    return shutil.copytree(stand_in(), tmp_path / "model")


def test_a_text_ends_at_its_own_last_token_and_keeps_a_tokenizers_bos(folder):
    (plain,) = Network.load(folder).encode(["one is larger"])
    tokenizer, end = Tokenizer.from_file(str(folder / "tokenizer.json")), "<|endoftext|>"
    tokenizer.post_processor = TemplateProcessing(f"{end} $A {end}", special_tokens=[(end, 0)])
    tokenizer.save(str(folder / "tokenizer.json"))
    network = Network.load(folder)
    assert network.tokenizer("one is larger")["input_ids"] == [0, *plain, 0]
    assert network.encode(["one is larger", f"one is larger{end}"]) == [[0, *plain], [0, *plain, 0]]


def test_an_encoder_that_transformers_would_load_is_refused(stand_in):
    with pytest.raises(InputError, match="bert model is an encoder"):
        Network.load(stand_in("bert"))


@pytest.mark.parametrize("architecture", ["distilbert", "t5", "bart", "vit"])
def test_other_kinds_of_model_are_refused(folder, architecture):
    AutoConfig.for_model(architecture).save_pretrained(folder)
    with pytest.raises(InputError, match=f"{architecture} model does not predict the next token"):
        Network.load(folder)


@pytest.mark.parametrize("config", [{"architectures": ["BertForMaskedLM"]}, {"is_encoder_decoder": True}])
def test_a_configuration_that_says_so_is_refused_without_loading(folder, tmp_path, config):
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(InputError, match="is an encoder, or has one"):
        fetch(Location.parse(str(folder)), Store(tmp_path / "cache"), Progress())


def test_the_audits_name_for_a_model_gives_its_pinned_weights():
    with open_model("pythia-70m", "cpu", "float32", Progress()) as model:
        assert model.checkpoint.weights == MODELS["pythia-70m"].weights


def test_a_checkpoints_own_code_is_never_run(folder):
    (folder / "own.py").write_text(f"open({str(folder / 'ran')!r}, 'w')")
    (folder / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}))
    with pytest.raises(InputError, match="code of its own"):
        Network.load(folder)
    assert not (folder / "ran").exists()


@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_cut_file_gets_one_line(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:200])
    with pytest.raises(InputError, match=r"^the checkpoint cannot be loaded: .+$"):
        Network.load(folder)


def test_a_configuration_that_does_not_match_the_weights_gets_one_line(folder):
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"hidden_size": 64}))
    with pytest.raises(InputError, match=r"^the checkpoint .+$"):
        Network.load(folder)


def test_loading_prints_nothing(folder, capfd):
    capfd.readouterr()
    Network.load(folder)
    assert capfd.readouterr() == ("", "")
