"""``steeraudit steer`` and ``steeraudit.steer``, on a stand-in model."""

from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from safetensors.numpy import save_file

from steeraudit import probe, steer
from steeraudit.data.files import read_pairs, read_statements
from steeraudit.data.pairs import Pair
from steeraudit.diagnose.effects import effects_of
from steeraudit.diagnose.vectors import Vector
from steeraudit.errors import InputError
from steeraudit.experiments.steering_null import null_directions
from steeraudit.lab.opening import open_model
from steeraudit.progress import Progress
from tests.browser import chromium
from tests.commands import EXAMPLES, authors_columns, contents, steeraudit

FEW = ["--seeds=0", "--h=0.1", "--null-draws=2"]


@pytest.fixture(scope="module", autouse=True)
def folder(tmp_path_factory, stand_in):
    """The working folder, with small inputs, a probe's output, and vectors good and bad."""
    folder = tmp_path_factory.mktemp("steered")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STEERAUDIT_CACHE", str(folder / "cache"))
        patch.chdir(folder)
        pd.read_csv(EXAMPLES / "statements.csv")[:60].to_csv("statements.csv", index=False)
        pd.read_csv(EXAMPLES / "pairs.csv")[-4:].to_csv("pairs.csv", index=False)
        Path("long.csv").write_text(f"prompt,true,false\nIt is,so,not\n{'word ' * 200},so,not\n")
        statements = read_statements("statements.csv")
        probe(stand_in(), statements.texts, statements.labels).save("probed")
        np.save("narrow.npy", np.ones(5))
        np.save("zero.npy", np.zeros(32))
        np.save("matrix.npy", np.ones((2, 32)))
        np.save("objects.npy", np.array([{}], dtype=object))
        save_file({"a": np.ones(32), "b": np.ones(32)}, "two.safetensors")
        save_file({"a": np.ones(32)}, "other.safetensors", {"model": "another", "weights": "0"})
        Path("cut.safetensors").write_bytes(Path("other.safetensors").read_bytes()[:-9])
        Path("empty.npy").touch()
        yield folder


@pytest.fixture(scope="module")
def run(stand_in):
    return lambda *options: steeraudit("steer", stand_in(), "statements.csv", "--pairs=pairs.csv", *options)


@pytest.fixture(scope="module")
def said(run):
    return run("--layer=2", "--seeds=4,1", "--h=0.05,0.1", "--null-draws=3", "--out=out")


@pytest.fixture(scope="module")
def steer_with(stand_in):
    statements, pairs = read_statements("statements.csv"), read_pairs("pairs.csv")
    return lambda pairs=pairs, **options: steer(stand_in(), statements.texts, statements.labels, pairs, **options)


def test_the_tables_have_the_authors_columns_and_a_row_for_everything_asked(said):
    assert said.code == 0
    for name, rows in (("steering.csv", 2 * 2 * 2), ("steering_null.csv", 2 * 2 * 3), ("gradient.csv", 2 * 2)):
        table = pd.read_csv(f"out/{name}")
        assert (authors_columns(name) - set(table), len(table), set(table["seed"])) == (set(), rows, {1, 4})


def test_the_pairs_own_responses_average_to_a(said):
    means = pd.read_csv("out/by_pair.csv").groupby(["seed", "direction", "h"])["antisym"].mean()
    pushed = pd.read_csv("out/steering.csv").set_index(["seed", "direction", "h"])["antisym"]
    assert means.to_dict() == pytest.approx(pushed.to_dict(), abs=1e-5)


def test_the_gradient_predicts_chi_for_small_pushes(said):
    effects = pd.read_csv("out/effects.csv")
    assert effects["predicted_chi"].tolist() == pytest.approx(effects["chi"].tolist(), rel=0.02)


def test_too_few_draws_are_not_called_no_effect(said):
    assert "Too few draws to tell" in said.out
    assert "use 39 or more" in said.out


def test_the_page_shows_its_figures(said, folder):
    with chromium() as opened:
        tab = opened(folder / "out/report.html")
        assert "Does the gradient predict the sign? Unclear" in tab.text
        assert (tab.problems, tab.broken_images(), tab.scrolls_sideways()) == ([], [], False)


def test_the_null_is_pushed_exactly_as_far_as_a_direction(steer_with):
    drawn = null_directions(2, 1.0, 1, 32, restarted=False)[0]
    result = steer_with(layer=2, vector=7 * drawn, seeds=[0, 3], h=[0.5, 2], null_draws=1)
    pushed, null = (table.set_index(["seed", "h"])[["antisym", "sym"]] for table in (result.steering, result.null))
    pd.testing.assert_frame_equal(pushed, null, atol=1e-4)


@pytest.mark.parametrize(
    ("sign", "count", "outcome"),
    [(1, 12, "steers toward the true endings"), (-1, 12, "steers the wrong way"), (1, 4, "Too few pairs to tell")],
)
def test_the_gradient_itself_beats_the_null_and_keeps_its_sign(steer_with, stand_in, sign, count, outcome):
    pairs = [Pair(f"{number} is", " one", " two") for number in range(count)]
    with open_model(str(stand_in()), None, "float32", Progress()) as model:
        best = model.gradients(pairs, 2, 1024).mean(axis=0)
    result = steer_with(pairs * 3, layer=2, vector=sign * best, seeds=[0], h=[0.1], null_draws=19)
    assert (result.effects["vector"].p, outcome in str(result)) == (1 / 20, True)
    assert "predict the sign? Yes, for the vector." in " ".join(str(result).split())


def test_a_failed_test_is_not_called_no_effect(steer_with):
    drawn = null_directions(2, 1.0, 1, 32, restarted=False)[0]
    said = " ".join(str(steer_with(layer=2, vector=drawn, seeds=[0], h=[0.1], null_draws=19)).split())
    assert ("is not shown to beat random pushes" in said, "same length? Not shown." in said) == (True, True)


def stated(pairs, ending=""):
    """Both statements of each pair, their labels, and groups that keep them together."""
    texts = [pair.prompt + end + ending for pair in pairs for end in pair[1:]]
    return texts, [1, 0] * len(pairs), np.arange(len(texts)) // 2


def test_coin_flip_labels_do_not_steer_the_pairs_that_they_came_from(lab):
    pairs = read_pairs(EXAMPLES / "pairs.csv")[::3]
    flips = np.random.default_rng(0).random(len(pairs)) < 0.5
    pairs = [p._replace(true=p.false, false=p.true) if flip else p for p, flip in zip(pairs, flips, strict=True)]
    (texts, labels, groups), model = stated(pairs), lab.supplies.checkpoint("pythia-70m").folder
    result = steer(model, texts, labels, pairs, groups=groups, layer=2, seeds=[0], h=[1], null_draws=39)
    assert [effect.steers for effect in result.effects.values()] == [False, False]
    assert set(result.steering["n_pairs"]) == set(result.steering["n_unseen"]) == {16}
    assert "over 16 of the 32 pairs" in " ".join(str(result).split())


@pytest.mark.parametrize("ending", ["", ".", " ! "])
def test_a_vector_is_not_scored_on_the_pairs_that_fitted_it(stand_in, tmp_path, ending):
    pairs = read_pairs(EXAMPLES / "pairs.csv")[:12]
    texts, labels, groups = stated(pairs, ending)
    fitted = probe(stand_in(), texts, labels, groups=groups, seed=5)
    fitted.save(tmp_path)
    plain, held_out = fitted.findings["plain"], [pairs[group] for group in np.unique(fitted.held_out[1])]
    run = partial(steer, stand_in(), texts, labels, seeds=[0], h=[1], null_draws=1, layer=plain.layer)
    saved = run(pairs, vector=tmp_path / "plain.safetensors")
    foreign, whole = (run(given, vector=plain.direction) for given in (held_out, pairs))
    assert saved.effects["vector"].chi == pytest.approx(foreign.effects["vector"].chi, abs=1e-4)
    assert (saved.suspect_pairs, whole.suspect_pairs, whole.steering["n_pairs"][0]) == (0, 12, 12)
    assert "too few pairs" in str(saved)
    with pytest.raises(InputError, match="every pair is among the statements"):
        run([pair for pair in pairs if pair not in held_out], vector=tmp_path / "plain.safetensors")


def test_p_counts_the_direction_itself_and_both_probes():
    def table(by, slopes):
        rows = [(name, seed, h, slope * h) for name, slope in slopes.items() for seed in (0, 1) for h in (1, 2)]
        return pd.DataFrame(rows, columns=[by, "seed", "h", "antisym"])

    fitted = table("direction", {"plain": -200, "whitened": 97.5})
    by_pair = pd.concat(fitted.assign(prompt=i, true="a", false="b") for i in range(4))
    effects = effects_of(fitted, table("draw", {i: i for i in range(99)}), fitted.assign(predicted_chi=1), by_pair)
    assert [e.p_pairs for e in effects.values()] == pytest.approx([2 * 2 / 2**4] * 2, abs=0.05)
    assert [(e.beats_null, e.steers) for e in effects.values()] == [(True, False)] * 2
    assert [(e.chi, e.p, e.seeds_as_predicted) for e in effects.values()] == [(-200, 0.02, 0), (97.5, 0.04, 2)]


def test_a_saved_direction_brings_its_layer_and_steers_as_the_probe_does(run, steer_with):
    assert run("--vector=probed/whitened.safetensors", *FEW, "--out=saved").code == 0
    (saved,) = pd.read_csv("saved/steering.csv").itertuples()
    assert saved.layer == pd.read_csv("probed/probes.csv")["layer"][1]
    fitted = steer_with(layer=saved.layer, seeds=[0], h=[0.1], null_draws=1).effects["whitened"]
    assert saved.antisym == pytest.approx(fitted.chi * 0.1, abs=1e-4)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16", "float32"])
def test_a_foreign_tensor_is_read_in_any_float_type(tmp_path, dtype):
    import torch
    from safetensors.torch import save_file

    save_file({"v": torch.tensor([[3, 0, -4]], dtype=getattr(torch, dtype))}, tmp_path / "v.safetensors")
    assert Vector.read(tmp_path / "v.safetensors").direction.tolist() == [0.6, 0, -0.8]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "give a layer"),
        ("--layer=4", "has layers 0 to 3"),
        ("--layer=0", "the class means coincide"),
        ("--layer=2 --seeds=1,1", "none twice"),
        ("--layer=2 --h=nan", "above 0"),
        ("--layer=2 --h=one", "numbers with commas"),
        ("--layer=2 --null-draws=0", "1 to 10,000 draws"),
        ("--layer=2 --pairs=long.csv", "pair 2"),
        ("--layer=2 --out=probed", "holds the output of `steeraudit probe`"),
        ("--layer=0 --vector=probed/plain.safetensors", "belongs to layer"),
        ("--layer=2 --vector=other.safetensors", "was fitted on another"),
        ("--layer=2 --vector=narrow.npy", "has width 5"),
        ("--layer=2 --vector=zero.npy", "no direction"),
        ("--layer=2 --vector=matrix.npy", "shape (2, 32)"),
        ("--layer=2 --vector=objects.npy", "cannot be read"),
        ("--layer=2 --vector=empty.npy", "cannot be read"),
        ("--layer=2 --vector=cut.safetensors", "cannot be read"),
        ("--layer=2 --vector=two.safetensors", "2 tensors"),
        ("--layer=2 --vector=vector.pt", "Pickles are never loaded"),
        ("--layer=2 --vector=absent.npy", "no such file"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(run, folder, options, message):
    before = contents(folder / "probed")
    refused = run(*FEW, "--out=never", *options.split())
    assert (refused.code, Path("never").exists(), contents(folder / "probed")) == (2, False, before)
    assert message in refused.err.splitlines()[-1]
