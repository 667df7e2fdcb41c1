"""Batched sampling against its slow twin: one text at a time, with no cache and a sorted nucleus."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import scipy
import torch
from transformers import TopPLogitsWarper

from benchmarks import generate_baseline
from steeraudit.data.samples import Draw, Sampling
from steeraudit.errors import InputError, NonFiniteError
from steeraudit.models import nucleus
from steeraudit.models.generation import generate
from steeraudit.models.head import RowSpace, next_logits, stepwise_logits
from steeraudit.models.network import Network
from steeraudit.progress import Progress
from steeraudit.stats.contrast import divergence
from tests.devices import DEVICES

SAMPLING = Sampling("Fifty one is larger", tokens=14, start=4, top_p=0.9, watched=((5, 17, 300), (42,), ()))
ARCHITECTURES = {
    "gpt_neox": {},
    "qwen2": {"tie_word_embeddings": True},
    "llama": {},
    "gpt2": {},
    "olmo2": {},
    "mistral": {"sliding_window": 6},  # keeps a cache of its own
    "mamba": {},  # has no keys and values
}


def sorted_nucleus(probabilities, top_p):
    ordered, order = probabilities.sort(descending=True, stable=True)
    kept = order[: int((ordered.cumsum(0) <= top_p).sum()) + 1]
    return torch.zeros_like(probabilities).index_put((kept,), probabilities[kept])


@torch.no_grad()
def one_at_a_time(network, sampling, draw):
    device = network.model.device
    (prompt,), text, ranks, doses = network.encode([sampling.prompt]), [], [], []
    stream, own = torch.Generator(device).manual_seed(draw.seed), torch.tensor(draw.offset, device=device)
    for step in range(sampling.tokens):
        base = logits = network.model(torch.tensor([prompt + text], device=device)).logits[0, -1]
        if step >= sampling.start:
            offset = own
            if draw.neutral is not None:
                z = torch.tensor(scipy.stats.zscore(base.cpu().numpy() - draw.neutral), device=device)
                offset = z * (z >= z.sort().values[-int(own.count_nonzero())])
                offset *= own.norm() / offset.norm()
            logits = base + offset
            kl = (logits.softmax(0) * (logits.log_softmax(0) - base.log_softmax(0))).sum()
            doses.append((float(kl), float(torch.cosine_similarity(offset, own, 0)) if own.any() else 1))
        order = logits.argsort(descending=True).tolist()
        ranks.append([min(map(order.index, tokens), default=len(order)) for tokens in sampling.watched])
        kept = sorted_nucleus(logits.softmax(0), sampling.top_p)
        token = int((kept / nucleus.clocks(len(kept), stream)).argmax())
        if token == network.tokenizer.eos_token_id:
            break
        text.append(token)
    steered = np.min(ranks[sampling.start :], axis=0).tolist() if doses else [len(order)] * 3
    return network.decode(text), np.min(ranks, axis=0).tolist(), steered, len(doses), np.mean(doses or [(0, 0)], axis=0)


def some_draws(size=400):
    rng = np.random.default_rng(0)
    boost, near, ending, neutral = np.zeros((4, size), dtype=np.float32)
    boost[rng.choice(size, 20, replace=False)] = rng.uniform(2, 5, 20)
    near[:], ending[0], neutral[:] = 0.9 * boost, 5, rng.standard_normal(size)
    arms = [(np.zeros_like(boost), None), (boost, None), (near, None), (ending, None), (boost, neutral)]
    return [Draw(seed, *arm) for arm in arms for seed in range(4)]


def sampled(network, draws, sampling=SAMPLING, **options):
    found = dict(generate(network, sampling, draws, Progress(), **options))
    return [found[i] for i in range(len(draws))]


@pytest.fixture(scope="module")
def network(stand_in):
    return Network.load(stand_in())


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_batched_samples_are_those_of_the_slow_twin(stand_in, architecture, device):
    network = Network.load(stand_in(architecture, **ARCHITECTURES[architecture]), device)
    draws = some_draws()
    samples = sampled(network, draws)
    for draw, sample in zip(draws, samples, strict=True):
        *exact, doses = one_at_a_time(network, SAMPLING, draw)
        assert list(sample[:4]) == exact
        assert sample[4:] == pytest.approx(doses, abs=1e-3)
    if architecture == "gpt_neox":  # the draws do exercise early ends and forks
        assert len({sample.steered_steps for sample in samples}) > 2
        assert len({sample.text for sample in samples}) > 15


@pytest.mark.parametrize("rows", [1, 3, 7])
def test_a_text_does_not_depend_on_its_batch(network, rows):
    draws = some_draws()
    together, apart = sampled(network, draws), sampled(network, draws[::-1], rows=rows)[::-1]
    assert [sample[:4] for sample in apart] == [sample[:4] for sample in together]


def test_a_forced_beginning_replaces_the_draws_and_keeps_the_tallies(network):
    draws = some_draws()[4:8]
    samples = sampled(network, draws, replace(SAMPLING, tokens=4, start=1, forced=" than one two three four"))
    logits = stepwise_logits(network, f"{SAMPLING.prompt} than one two", Progress())[-3:]
    assert {(sample.text, sample.steered_steps) for sample in samples} == {(" than one two three", 3)}
    assert [sample.kl for sample in samples] == pytest.approx([divergence(logits, draws[0].offset).mean()] * 4, 1e-4)


def test_arms_of_a_seed_share_the_unsteered_steps(network):
    short = Sampling(SAMPLING.prompt, tokens=4, start=4, top_p=0.9)
    texts = [sample.text for sample in sampled(network, some_draws(), short)]
    assert texts == texts[:4] * 5
    assert len(set(texts)) == 4


@pytest.mark.parametrize("top_p", [0.3, 0.9])
def test_draws_follow_the_distribution_that_transformers_samples(top_p):
    stream, n = torch.Generator().manual_seed(0), 40_000
    logits = 1.5 * torch.randn(1, 60, generator=stream)
    expected = TopPLogitsWarper(top_p)(None, logits).softmax(1)[0].double().numpy()
    tokens = nucleus.draw(logits.softmax(1).expand(n, -1), nucleus.clocks(n * 60, stream).view(n, 60), top_p)
    counts, kept = np.bincount(tokens, minlength=60), expected > 0
    assert counts[~kept].sum() == 0
    assert scipy.stats.chisquare(counts[kept], n * expected[kept] / expected.sum()).pvalue > 1e-3


def test_steered_texts_follow_the_distribution_of_generate(network):
    n, offset = 3000, some_draws()[4].offset
    sampling = Sampling(SAMPLING.prompt, tokens=2, start=1, top_p=0.5)
    ours = [sample.text for sample in sampled(network, [Draw(seed, offset) for seed in range(n)], sampling)]
    texts = pd.Series(ours + generate_baseline.texts(network, sampling, offset, n))
    common = texts.where(texts.map(texts.value_counts()) >= 20, "a rare text")
    assert common.nunique() > 20
    assert scipy.stats.chi2_contingency(pd.crosstab(common, np.arange(2 * n) < n)).pvalue > 1e-3


def test_ties_are_cut_like_any_other_tokens():
    stream = torch.Generator().manual_seed(0)
    tokens = nucleus.draw(torch.full((2000, 8), 1 / 8), nucleus.clocks(16_000, stream).view(2000, 8), 0.5)
    assert set(tokens.tolist()) == {0, 1, 2, 3, 4}


def test_a_padding_row_of_the_head_can_be_sampled_and_has_no_text(network):
    offset = np.zeros(400, dtype=np.float32)
    offset[-1] = 100
    assert len(network.tokenizer) < 400
    (sample,) = sampled(network, [Draw(0, offset)], Sampling("one", tokens=3, start=0, top_p=0.9, watched=((399,),)))
    assert sample[:4] == ("", [0], [0], 3)


def test_a_continuation_past_the_context_is_refused(network):
    with pytest.raises(InputError, match="the model takes 128"):
        sampled(network, some_draws(), Sampling("one", tokens=128, start=0, top_p=0.9))


def test_logits_that_are_not_finite_are_never_sampled(stand_in):
    network = Network.load(stand_in())
    network.model.get_output_embeddings().weight[7, 0] = torch.nan
    with pytest.raises(NonFiniteError):
        sampled(network, some_draws())


@pytest.mark.parametrize("architecture", ["qwen2", "mistral"])
def test_both_ways_to_read_logits_match_a_plain_pass(stand_in, architecture):
    network = Network.load(stand_in(architecture, **ARCHITECTURES[architecture]))
    texts = ["Fifty one is larger than Sixty two", "Fifty one is", "nine"]
    plain = [network.model(torch.tensor([tokens])).logits[0].numpy() for tokens in network.encode(texts)]
    assert next_logits(network, texts, Progress()) == pytest.approx(np.array([p[-1] for p in plain]), abs=1e-4)
    assert stepwise_logits(network, texts[0], Progress()) == pytest.approx(plain[0], abs=1e-4)


def test_the_projection_is_that_of_the_full_matrix(network):
    w = network.model.get_output_embeddings().weight.double().numpy()
    vectors = np.random.default_rng(0).standard_normal((3, 400))
    assert RowSpace(network).project(vectors) == pytest.approx(vectors @ w @ np.linalg.inv(w.T @ w) @ w.T)
