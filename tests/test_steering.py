import numpy as np
import pytest
import torch

from steeraudit.data.pairs import Pair
from steeraudit.errors import InputError, NonFiniteError
from steeraudit.models.network import Network
from steeraudit.models.passes import PACKABLE
from steeraudit.models.steering import PairScorer
from tests.test_activations import DEVICES

PAIRS = [
    Pair("Fifty-one is larger than", " one", " ninety-two"),
    Pair("Fifty-one is larger than", " two of nine", " two of eighty"),
    Pair("Fifty-one is", " larger", " larger than Łódź"),
    Pair("x", " one", " two"),
    Pair("Fifty-one is larger than", " one", " ninety-two"),
]


def hooked_score(network, pair, layer, push):
    """The slow twin: a hook that adds the push, and one whole forward pass for each ending."""
    blocks, model = network.blocks, network.model
    if layer < len(blocks):
        hook = blocks[layer].register_forward_pre_hook(lambda _, args: (args[0] + push, *args[1:]))
    else:
        hook = blocks[-1].register_forward_hook(
            lambda _, args, out: out + push if torch.is_tensor(out) else (out[0] + push, *out[1:])
        )
    start, totals = len(network.tokenizer(pair.prompt)["input_ids"]), []
    with hook:
        for ending in (pair.true, pair.false):
            ids = torch.tensor(network.tokenizer(pair.prompt + ending)["input_ids"], device=model.device)
            log_probabilities = model(ids[None]).logits[0].log_softmax(dim=-1)
            totals.append(sum(log_probabilities[i - 1, ids[i]] for i in range(start, len(ids))))
    return totals[0] - totals[1]


def hooked_scores(network, layer, pushes, pairs=PAIRS):
    vectors = torch.tensor(pushes, dtype=network.model.dtype, device=network.model.device)
    return np.array([[hooked_score(network, pair, layer, push).item() for pair in pairs] for push in vectors])


def some_pushes(d=32):
    return np.random.default_rng(0).standard_normal((3, d)) * [[0], [0.3], [1]]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("layer", [0, 2, 3])
@pytest.mark.parametrize("architecture", PACKABLE)
def test_scores_equal_a_plain_hook_whatever_the_batch(stand_in, architecture, layer, device):
    network = Network.load(str(stand_in(architecture)), device)
    expected = hooked_scores(network, layer, some_pushes())
    assert np.abs(expected[1] - expected[0]).min() > 1e-3
    for tokens_a_pass in (None, 16):
        found = PairScorer(network, PAIRS, layer, tokens_a_pass=tokens_a_pass).scores(some_pushes())
        assert found == pytest.approx(expected, abs=1e-4)
    assert hooked_scores(network, layer, some_pushes()) == pytest.approx(expected, abs=1e-6)  # no hook is left


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("architecture", PACKABLE)
def test_each_pairs_gradient_equals_autograd_through_a_plain_hook(stand_in, architecture, device):
    network = Network.load(str(stand_in(architecture)), device)
    push = torch.zeros(32, device=device, requires_grad=True)
    expected = [torch.autograd.grad(hooked_score(network, pair, 1, push), push)[0].cpu().numpy() for pair in PAIRS]
    for tokens_a_pass in (None, 16):
        found = PairScorer(network, PAIRS, 1, tokens_a_pass=tokens_a_pass).gradients(1024)
        assert found == pytest.approx(np.array(expected), rel=1e-3, abs=1e-4)


@pytest.mark.parametrize("architecture", PACKABLE)
def test_finite_differences_converge_on_the_gradient(stand_in, architecture):
    scorer, direction = PairScorer(Network.load(str(stand_in(architecture))), PAIRS, 1), some_pushes()[2] / 32**0.5
    slopes, errors = scorer.gradients(1) @ direction, []
    for step in (1, 0.1, 0.01):
        plus, minus = scorer.scores([step * direction, -step * direction])
        errors.append(np.abs((plus - minus) / (2 * step) - slopes).max() / np.abs(slopes).max())
    assert errors[1] < errors[0] / 10
    assert min(errors) < 5e-3


def test_the_plain_path_keeps_what_a_model_does_after_its_head(stand_in):
    network = Network.load(str(stand_in("gemma2", head_dim=8, final_logit_softcapping=1.0)))
    found = PairScorer(network, PAIRS, 1).scores(some_pushes())
    assert found == pytest.approx(hooked_scores(network, 1, some_pushes()), abs=1e-4)


@pytest.mark.parametrize("device", DEVICES)
def test_the_loss_scale_keeps_small_half_precision_gradients(stand_in, device):
    def gradients(dtype, scale):
        network = Network.load(str(stand_in()), device, dtype)
        network.model.base_model.final_layer_norm.weight /= 1000
        network.model.get_output_embeddings().weight /= 1000
        return PairScorer(network, PAIRS, 1).gradients(scale)

    exact = gradients("float32", 1)
    errors = [np.linalg.norm(gradients("float16", scale) - exact) / np.linalg.norm(exact) for scale in (1, 1024)]
    assert errors[1] < 0.02 < 0.1 < errors[0]


def test_an_overflow_raises(stand_in):
    scorer = PairScorer(Network.load(str(stand_in()), dtype="float16"), PAIRS, 1)
    with pytest.raises(NonFiniteError):
        scorer.scores(1e6 * some_pushes())


@pytest.fixture(scope="module")
def pythia(lab):
    return Network.load(lab.supplies.checkpoint("pythia-70m").folder)


@pytest.mark.parametrize(
    ("pair", "message"),
    [
        (Pair("Ans", "wer", "el"), r"pair 2 \('Ans' \+ 'wer'\): a token spans the join"),
        (Pair("Paris is in ", "France", "Spain"), "a token spans the join"),
        (Pair("Paris is in", " France", ""), "the ending is empty"),
        (Pair("", " France", " Spain"), "empty"),
    ],
)
def test_a_pair_that_cannot_be_scored_exactly_is_refused_by_name(pythia, pair, message):
    with pytest.raises(InputError, match=message):
        PairScorer(pythia, [PAIRS[0], pair], 3)


def test_pythia_70m_equals_the_plain_hook(pythia):
    pairs = [Pair("Paris is in", " France", " Burkina Faso"), Pair("Paris is on the", " Seine", " Danube")]
    found = PairScorer(pythia, pairs, 3).scores(some_pushes(512) / 10)
    assert found == pytest.approx(hooked_scores(pythia, 3, some_pushes(512) / 10, pairs), abs=0.02)
    assert found[0, 0] > 0
