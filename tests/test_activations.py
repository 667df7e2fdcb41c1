import shutil

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from steeraudit.errors import InputError, NonFiniteError
from steeraudit.models.activations import extract
from steeraudit.models.kernels import fast_linear_layers
from steeraudit.models.network import Network
from steeraudit.models.passes import PACKABLE
from steeraudit.progress import Progress
from tests.devices import DEVICES

TEXTS = [
    "Fifty-one is larger than fifty-two.",
    "Fifty-one is larger than sixty-two.",
    "Fifty-one is larger",
    "The rain in Łódź\nstays.",
    "Fifty-one is larger than fifty-two.",
    "x",
    "Ninety-nine is larger than fifty-one, and so is ninety-eight, which is one less.",
]


def one_at_a_time(network, texts):
    """The slow twin: transformers' own hidden states, with the final norm's input as the top layer."""
    base = network.model.base_model
    norm = next(getattr(base, name) for name in ("final_layer_norm", "ln_f", "norm") if hasattr(base, name))
    tops, rows = [], []
    with norm.register_forward_pre_hook(lambda _, inputs: tops.append(inputs[0])), torch.no_grad():
        for text in texts:
            ids = network.tokenizer(text, return_tensors="pt")["input_ids"].to(network.model.device)
            states = network.model(ids, output_hidden_states=True).hidden_states
            rows.append(torch.stack([*states[:-1], tops[-1]])[:, 0, -1])
    return torch.stack(rows, dim=1).float().cpu().numpy()


def relative_error(found, expected):
    return (np.linalg.norm(found - expected, axis=-1) / np.linalg.norm(expected, axis=-1)).max()


def extract_and_listen(network, texts=TEXTS, **options):
    lines = []
    return extract(network, texts, progress=Progress(lines.append), **options), "\n".join(lines)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("attention", ["eager", "sdpa"])
@pytest.mark.parametrize("architecture", PACKABLE)
def test_shared_prefixes_equal_one_statement_at_a_time(stand_in, architecture, attention, device):
    network = Network.load(str(stand_in(architecture)), device)
    network.model.config._attn_implementation = attention
    expected = one_at_a_time(network, TEXTS)
    for tokens_a_pass in (None, 16):
        found, said = extract_and_listen(network, tokens_a_pass=tokens_a_pass)
        assert "plain path" not in said
        assert relative_error(found, expected) < 2e-5


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize("architecture", PACKABLE)
def test_half_precision_is_real_and_close(stand_in, architecture, dtype, device):
    network = Network.load(str(stand_in(architecture)), device, dtype)
    found, said = extract_and_listen(network)
    assert "plain path" not in said
    assert np.array_equal(found, torch.tensor(found).to(network.model.dtype).float().numpy())
    assert relative_error(found, one_at_a_time(network, TEXTS)) < 20 * torch.finfo(network.model.dtype).eps


@pytest.mark.parametrize("architecture", PACKABLE)
def test_the_final_norm_and_head_turn_the_top_layer_into_the_logits(stand_in, architecture):
    network = Network.load(str(stand_in(architecture)))
    base = network.model.base_model
    norm = next(getattr(base, name) for name in ("final_layer_norm", "ln_f", "norm") if hasattr(base, name))
    top = torch.tensor(extract(network, TEXTS[:1])[-1, 0])
    logits = network.model(torch.tensor(network.encode(TEXTS[:1]))).logits[0, -1]
    torch.testing.assert_close(network.model.get_output_embeddings()(norm(top)), logits, atol=1e-4, rtol=0)
    assert not torch.allclose(norm(top), top, atol=0.1)


def test_chosen_layers_stop_the_pass_early_and_leave_no_trace(stand_in):
    network = Network.load(str(stand_in()))
    everything = extract(network, TEXTS)
    calls = []
    with network.blocks[2].register_forward_hook(lambda *_: calls.append(1)):
        assert np.array_equal(extract(network, TEXTS, [2, 0]), everything[[2, 0]])
    assert not calls
    assert not any(m._forward_hooks or m._forward_pre_hooks or "forward" in vars(m) for m in network.model.modules())


def test_trees_fit_gpt2s_position_table(stand_in):
    network = Network.load(str(stand_in("gpt2", max_position_embeddings=12)))
    texts = [f"{i} is {j}" for i in range(10, 30) for j in range(3)]
    assert relative_error(extract(network, texts), one_at_a_time(network, texts)) < 2e-5


@pytest.mark.parametrize(
    ("architecture", "settings", "why"),
    [
        (
            "qwen2",
            {"use_sliding_window": True, "sliding_window": 4, "max_window_layers": 0},
            "sliding window",
        ),
        ("gemma", {"head_dim": 8}, "untested on gemma"),
    ],
)
def test_what_cannot_be_packed_takes_the_plain_path_and_says_so(stand_in, architecture, settings, why):
    network = Network.load(str(stand_in(architecture, **settings)))
    found, said = extract_and_listen(network)
    assert why in said
    assert relative_error(found, one_at_a_time(network, TEXTS)) < 2e-5


@pytest.mark.parametrize("ignored", ["attention_mask", "position_ids"])
def test_a_library_that_ignores_the_tree_is_noticed(stand_in, ignored):
    network = Network.load(str(stand_in()))
    network.model.base_model.register_forward_pre_hook(
        lambda _, args, kwargs: (args, kwargs | {ignored: None}), with_kwargs=True
    )
    found, said = extract_and_listen(network)
    assert "packed and plain passes differ" in said
    assert relative_error(found, one_at_a_time(network, TEXTS)) < 2e-5


def test_a_nan_raises_and_names_its_layer(stand_in):
    network = Network.load(str(stand_in()))
    network.blocks[2].mlp.dense_4h_to_h.bias[0] = float("nan")
    with pytest.raises(NonFiniteError, match="at layer 3"):
        extract(network, TEXTS)


@pytest.mark.parametrize(
    ("texts", "layers", "message"),
    [
        (["fine", ""], None, "text 2 is empty"),
        (["one " * 200], None, "the model takes 128"),
        ([], None, "no statements"),
        (["fine"], [4], "layers 0 to 3"),
        (["fine"], [-1], "layers 0 to 3"),
    ],
)
def test_bad_input_is_refused(stand_in, texts, layers, message):
    with pytest.raises(InputError, match=message):
        extract(Network.load(str(stand_in())), texts, layers)


def test_missing_weights_are_not_replaced_by_random_ones(stand_in, tmp_path):
    shutil.copytree(stand_in(), tmp_path, dirs_exist_ok=True)
    weights = load_file(tmp_path / "model.safetensors")
    del weights["gpt_neox.layers.1.mlp.dense_h_to_4h.weight"]
    save_file(weights, tmp_path / "model.safetensors", {"format": "pt"})
    with pytest.raises(InputError, match="dense_h_to_4h"):
        Network.load(str(tmp_path))


def test_the_fast_kernel_keeps_float32_accuracy():
    torch.manual_seed(0)
    layer, x = torch.nn.Linear(1024, 256), torch.randn(3, 50, 1024)
    with torch.no_grad(), fast_linear_layers(layer):
        found = layer(x).numpy()
    assert relative_error(found, layer.double()(x.double()).detach().numpy()) < 2e-6


def test_pythia_70m_loads_in_float32_adds_no_bos_and_equals_its_twin(lab, activations):
    network = Network.load(lab.supplies.checkpoint("pythia-70m").folder, lab.device)
    assert {parameter.dtype for parameter in network.model.parameters()} == {torch.float32}
    assert network.encode(["The cat sat."]) == [[510, 5798, 2206, 15]]
    found, expected = activations("pythia-70m", TEXTS), one_at_a_time(network, TEXTS)
    assert found.shape == (7, len(TEXTS), 512)
    assert relative_error(found[:3], expected[:3]) < 2e-5
    # From block 2 on, this model's attention logits are so large that float32 rounding shows.
    assert relative_error(found, expected) < 5e-3
