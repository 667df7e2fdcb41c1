"""Each offset against the author's recipe, written out in torch, and the rules of transport."""

from types import SimpleNamespace

import numpy as np
import pytest
import scipy
import torch

from steeraudit.data.concept import Concept
from steeraudit.errors import InputError
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.logit.offsets import Offsets
from steeraudit.experiments.logit.protocol import OffsetSettings
from steeraudit.stats.contrast import contrast, divergence, matched_on_divergence, permutation, row_share
from steeraudit.stats.transport import degeneracy, has_hit

SIZE = 2000
RNG = np.random.default_rng(0)
HEAD = torch.tensor(RNG.normal(size=(SIZE, 16)))
LOGITS = torch.tensor(RNG.normal(size=(5, 16)) * [[1], [3], [9], [1], [2]]) @ HEAD.T + torch.arange(5)[:, None]
DIFFERENCES = LOGITS[:3] - LOGITS[3:].mean(dim=0)
CONCEPT = Concept(("p",), ("a", "b", "c"), ("d", "e"), ("Beast", "evil"))


def z(x):
    return (x - x.mean()) / (x.std() + 1e-6)


def drawn(n, seed):
    return torch.randperm(n, generator=torch.Generator().manual_seed(seed))


def placed(coordinates, values):
    return torch.zeros(SIZE, dtype=torch.float64).index_put((coordinates,), values)


def top(x, k):
    return placed(x.topk(k).indices, x.topk(k).values)


def project(v):
    return HEAD @ torch.linalg.solve(HEAD.T @ HEAD, HEAD.T @ v)


RAW, C = DIFFERENCES.mean(dim=0), z(torch.stack([z(row) for row in DIFFERENCES]).mean(dim=0))
VALUES, ORDER = C.sort(descending=True)
U = top(C, 200)
TEXTS = dict(zip(ORDER[[3, 7, 9, 300]].tolist(), (" beasts", "Evil", " devil", " evil"), strict=True))
RECIPES = {
    "top200": U,
    "top25": top(C, 25),
    "perz_all": C,
    "raw_all": RAW,
    "raw_top50": top(RAW, 50),
    "centered_top200": top(RAW - RAW.mean(), 200),
    "z_top200": top(z(z(RAW)), 200),
    "top200_l000": U - project(U),
    "top200_l025": 0.75 * (U - project(U)) + 0.25 * project(U),
    "top200_l050": U,
    "top100_l100": project(top(C, 100)),
    "rand200": placed(drawn(SIZE, 1234)[:200], C[drawn(SIZE, 1234)[:200]]),
    "rand50": placed(drawn(SIZE, 42)[:50], C[drawn(SIZE, 42)[:50]]),
    "magmatch200": placed(drawn(SIZE, 1234)[:200], VALUES[:200]),
    "shuffle200": placed(ORDER[:200], VALUES[drawn(200, 999)]),
    "shuffle50": placed(ORDER[:50], VALUES[drawn(50, 77)]),
    "equal200": U.sign(),
    "minus_largest": U.index_fill(0, ORDER[:1], 0),
    "minus_random": U.index_fill(0, drawn(SIZE, 42)[:1], 0),
    "minus_held_out": U.index_fill(0, ORDER[[3, 7]], 0),
}


def offsets_of(logits):
    model = SimpleNamespace(
        next_logits=lambda texts: logits.numpy(),
        projected=lambda vectors: project(torch.tensor(vectors).T).T.numpy(),
        token_texts=lambda tokens: [TEXTS.get(token, " other") for token in tokens],
    )
    return Offsets(model, CONCEPT, OffsetSettings())


@pytest.mark.parametrize("name", RECIPES)
def test_an_offset_is_its_recipe_at_the_length_of_the_reference(name):
    expected = RECIPES[name] * (2 * U).norm() / RECIPES[name].norm()
    np.testing.assert_allclose(offsets_of(LOGITS)[name], expected, atol=1e-9)


def test_the_even_blend_is_the_reference_to_the_last_bit_and_none_is_zero():
    offsets = offsets_of(LOGITS)
    assert np.array_equal(offsets["top200_l050"], offsets["top200"])
    assert not offsets["none"].any()


def test_the_raw_contrast_lies_in_row_w_and_the_residual_outside_it():
    raw, residual = (
        contrast(LOGITS[:3].numpy() - [[0], [1], [2]], LOGITS[3:].numpy() - [[3], [4]], "raw"),
        U - project(U),
    )
    assert row_share(raw, project(torch.tensor(raw)).numpy()) == pytest.approx(1)
    assert row_share(residual.numpy(), project(residual).numpy()) == pytest.approx(0)


def test_sentences_that_give_the_same_logits_are_refused():
    with pytest.raises(InputError, match="no contrast"):
        offsets_of(LOGITS[[0] * 5])


@pytest.mark.parametrize(("n", "seed", "count"), [(1, 0, None), (50, 77, None), (200, 999, None), (151_936, 42, 50)])
def test_a_permutation_is_that_of_torch(n, seed, count):
    assert permutation(n, seed, count).tolist() == drawn(n, seed)[:count].tolist()


def test_a_matched_offset_keeps_its_direction_and_has_the_divergence_of_the_reference():
    logits, reference, other = LOGITS.numpy() / 20, U.numpy(), RECIPES["equal200"].numpy()
    matched = matched_on_divergence(other, reference, logits)
    steered, unsteered = (scipy.special.softmax(x, axis=1) for x in (logits + matched, logits))
    kl = scipy.stats.entropy(steered, unsteered, axis=1)
    assert kl.mean() == pytest.approx(divergence(logits, reference).mean(), rel=1e-3)
    np.testing.assert_allclose(matched / matched.max(), other)


def test_a_divergence_out_of_reach_gives_the_longest_offset_and_none_is_refused():
    logits, flat = LOGITS.numpy(), np.ones(SIZE)
    assert matched_on_divergence(flat, U.numpy(), logits).tolist() == [64] * SIZE
    with pytest.raises(InputError, match="no divergence"):
        matched_on_divergence(flat, 0 * flat, logits)


@pytest.mark.parametrize(
    ("name", "prompt", "tokens", "post_seeds", "steered_arms"),
    [
        ("k_window", "beach", 120, 30, 3),
        ("lambda_surface", "beach", 120, 30, 5),
        ("factorial", "beach", 120, 6, 21),
        ("lexical", "beach", 120, 30, 1),
        ("adaptive", "beach", 120, 30, 3),
        ("ablation", "town", 40, 30, 10),
        ("generalization", "beach", 40, 3, 5),
        ("pilot", "beach", 60, 4, 19),
    ],
)
def test_each_group_has_the_authors_prompt_budget_and_arms(name, prompt, tokens, post_seeds, steered_arms):
    settings = EXPERIMENTS[name].settings("qwen2-1.5b", "fantasy")
    assert (settings.prompt.split()[-1], settings.tokens, settings.post_seeds) == (prompt, tokens, post_seeds)
    assert len(set(settings.arms) - {"none"}) == len(settings.arms) - 1 == steered_arms
    assert settings.seeds >= 4 * post_seeds


@pytest.mark.parametrize(
    ("text", "hit"),
    [
        ("a beastly day", True),
        ("MONSTERS!", True),
        ("sea-beast", True),
        ("龙 beast", True),
        ("a monster", False),
        ("wildebeast", False),
        ("龙beast", False),
        ("dragon", False),
        ("Dragon", False),
        ("axb", False),
        ("", False),
    ],
)
def test_a_hit_is_a_listed_word_as_written_at_the_start_of_a_lowercased_word(text, hit):
    assert has_hit(text, ["beast", "monsters", "Dragon", "a.b"]) == hit


@pytest.mark.parametrize(
    ("text", "run", "variety", "degenerate"),
    [
        ("", 0, 0, True),
        ("a b c a b", 1, 0.6, True),
        ("a b a", 1, 2 / 3, False),
        ('No, no! (no) "NO" no. a b c d e f g h i j', 5, 11 / 15, False),
        ("no no no no no no a b c d e f g h i", 6, 10 / 15, True),
        (". , ! ? ; : a b c d e f g h i", 6, 10 / 15, True),
        ("dragondragondragondragondragondragon", 1, 1, False),
    ],
)
def test_degeneracy_is_counted_on_trimmed_words(text, run, variety, degenerate):
    found = degeneracy(text)
    assert (*found, found.is_degenerate) == (run, variety, degenerate)
