"""``steeraudit.probe_activations`` on arrays whose answer is known."""

import subprocess
import sys
import tracemalloc
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import torch
from safetensors import safe_open
from scipy.stats import binom

import steeraudit
from steeraudit.data.statements import Statements
from steeraudit.diagnose.labelled import Labelled
from steeraudit.diagnose.transfer import score_transfer
from steeraudit.errors import InputError
from steeraudit.experiments.geometry import geometry
from steeraudit.experiments.layer_sweep import layer_sweep
from steeraudit.experiments.protocol import Settings
from tests.browser import HOSTILE, chromium


def planted(n=300, width=32, dprime=3.0, true_share=0.5):
    """Noise at layers 0 to 3, and a gap along the first coordinate at layer 2."""
    rng = np.random.default_rng(0)
    x, labels = rng.standard_normal((4, n, width)), rng.permutation(np.arange(n) < n * true_share)
    x[2, :, 0] += dprime * labels
    return x, labels


def words(result):
    return " ".join(str(result).split())


@pytest.mark.parametrize("true_share", [0.5, 0.1])
def test_a_planted_direction_is_found_at_its_layer(true_share):
    result = steeraudit.probe_activations(*planted(n=600, true_share=true_share))
    assert (result.real, result.best.layer, result.rogue) == (True, 2, {})
    assert result.best.direction[0] > 0.9
    assert words(result).startswith("A real direction. At the selected layer, 2,")
    assert "enough rows for this width? Yes." in words(result)


def test_a_difference_that_any_direction_sees_is_not_called_a_direction():
    result = steeraudit.probe_activations(*planted(dprime=1000))
    assert (result.real, result.best.auroc) == (False, 1)


def test_the_tables_are_the_audits_own_on_every_row():
    x, labels = planted(n=1300)
    result, model = steeraudit.probe_activations(x, labels), SimpleNamespace(activations=lambda texts: x)
    for table, experiment in ((result.layer_sweep, layer_sweep), (result.geometry, geometry)):
        expected = experiment(model, Statements(("",) * 1300, labels), Settings(cap=1300))
        pd.testing.assert_frame_equal(table[expected.columns], expected)


@pytest.mark.parametrize("copies", [1, 5])
def test_shuffled_labels_get_a_direction_no_more_often_than_stated(copies):
    """Layers are correlated, one axis dominates, and the rows of a group are nearly equal and share a label."""
    rng, trials, groups = np.random.default_rng(0), 150, np.arange(60) // copies
    x = rng.standard_normal((4, 60, 16)).cumsum(axis=0)[:, groups] + rng.standard_normal((4, 60, 16)) / 10
    x[..., 0] *= 10
    results = [
        steeraudit.probe_activations(x, rng.permutation(np.arange(60 // copies) % 2)[groups], groups=groups)
        for _ in range(trials)
    ]
    significant = sum(result.best.beats_shuffled_labels for result in results)
    assert sum(result.real for result in results) <= significant <= binom.ppf(0.999, trials, 0.05)


def test_repeated_rows_stay_together_and_so_cannot_be_memorised():
    x, labels = planted(n=40, width=200, dprime=0)
    result = steeraudit.probe_activations(np.tile(x, (1, 6, 1)), np.tile(labels, 6))
    assert set(np.bincount(result.training % 40)) <= {0, 6}
    assert not result.real


def by_group(count, flipped):
    """One truth for each group of 30 rows, at d' = 4, and a share of wrong labels."""
    rng, groups = np.random.default_rng(0), np.arange(count).repeat(30)
    x, truth = rng.standard_normal((len(groups), 32)), groups % 2 == 0
    x[:, 0] += 4 * truth
    return steeraudit.probe_activations(x, truth ^ (rng.random(len(groups)) < flipped), groups=groups)


def test_a_few_wrong_labels_do_not_hide_a_signal_between_groups():
    result = by_group(60, flipped=0.1)
    assert (result.real, result.best.p < 0.01) == (True, True)


def test_too_few_groups_or_rows_to_pass_are_not_called_no_direction():
    said = words(by_group(8, flipped=0))
    assert said.startswith("Too few held-out groups to tell.")
    assert ("real direction? Too few groups to tell." in said, "width? Yes" in said) == (True, False)
    assert "real direction? Too few rows to tell." in words(steeraudit.probe_activations(*planted(n=8)))


def test_a_failed_test_is_not_called_an_absence():
    assert "real direction? Not shown." in words(steeraudit.probe_activations(*planted(dprime=0)))


@pytest.mark.parametrize(("n", "width"), [(200, 2), (200, 3), (12, 2), (12, 4)])
def test_narrow_noise_has_no_rogue_dimension_until_one_is_planted(n, width):
    x, labels = np.random.default_rng(0).standard_normal((21, n, width)), np.arange(n) % 2
    assert steeraudit.probe_activations(x, labels).rogue == {}
    x[..., 0] *= 100
    assert len(steeraudit.probe_activations(x, labels).rogue) > 10


@pytest.mark.parametrize(("fresh", "answer"), [(40, "Not shown."), (3, "Too few unseen rows to tell.")])
def test_transfer_is_judged_on_rows_that_neither_fitted_the_probe_nor_chose_its_layer(fresh, answer):
    x, labels = planted(n=200 + fresh, width=300, dprime=0)
    texts = list(map(str, range(len(labels))))
    x[:, :200, 0] += 3 * labels[:200]  # the new rows are noise
    result = steeraudit.probe_activations(x[:, :200], labels[:200], statements=texts[:200])
    transfer = score_transfer(result.layers, result.data, result.data.settings(0), Labelled.of("b", texts, labels), x)
    assert f"transfer to b? {answer}" in words(replace(result, transfer=transfer))
    assert transfer.table["plain_auroc"].min() > 0.8
    assert not (transfer.table["null_auroc_p95_unseen"] <= transfer.table["null_auroc_p95"]).any()


def paraphrased(seed, wordings=3):
    """Two files about the same 80 things, whose labels are coin flips."""
    rng, groups = np.random.default_rng(seed), np.repeat(np.arange(80), wordings)
    things, labels = rng.standard_normal((2, 80, 64)), (rng.permutation(80) % 2)[groups]
    return *(things[:, groups] + 0.3 * rng.standard_normal((2, len(groups), 64)) for _ in range(2)), labels, groups


@pytest.mark.parametrize("test_has_groups", [True, False])
def test_paraphrases_of_the_training_groups_do_not_count_as_transfer(test_has_groups):
    answers = []
    for seed in range(10):
        x, other, labels, groups = paraphrased(seed)
        result = steeraudit.probe_activations(x, labels, groups=groups)
        target = Labelled.of("b", list(map(str, range(240))), labels, groups if test_has_groups else None)
        transfer = score_transfer(result.layers, result.data, result.data.settings(0), target, other)
        assert transfer.unseen.sum() == 240 - len(result.training) * test_has_groups
        assert transfer.table["whitened_auroc"].min() > 0.6
        answers.append("transfer to b? Yes." in words(replace(result, transfer=transfer)))
    assert sum(answers) <= binom.isf(0.01, 10, 0.05)


@pytest.mark.parametrize("held", [torch.tensor, lambda x: list(torch.tensor(x)), pd.Series])
def test_groups_count_in_any_container(held):
    x, _, labels, groups = paraphrased(0)
    expected = steeraudit.probe_activations(x, labels, groups=groups)
    assert words(steeraudit.probe_activations(x, held(labels), groups=held(groups))) == words(expected)


def test_layers_may_be_bfloat16_tensors_with_a_gradient():
    x, labels = planted()
    layers = torch.tensor(x, dtype=torch.bfloat16, requires_grad=True)
    expected = words(steeraudit.probe_activations(layers.detach().float().numpy(), labels))
    for given in (layers, tuple(layers), dict(enumerate(layers))):
        assert words(steeraudit.probe_activations(given, labels)) == expected


def test_the_direction_of_a_lone_array_claims_no_layer(tmp_path):
    x, labels = planted()
    steeraudit.probe_activations(x[2], labels).save(tmp_path)
    with safe_open(tmp_path / "plain.safetensors", "numpy") as file:
        assert "layer" not in file.metadata()


def test_opposite_rows_across_the_split_are_pointed_out():
    rng, groups, labels = np.random.default_rng(0), np.arange(300) // 2, np.arange(300) % 2
    x = rng.standard_normal((150, 200))[groups] + 0.1 * rng.standard_normal((300, 200))
    said = [words(steeraudit.probe_activations(x, labels, groups=given)) for given in (None, groups)]
    assert ["together with --group" in text for text in said] == [True, False]


@pytest.fixture(scope="module")
def rogue():
    x, labels = planted(n=400)
    rows = np.flatnonzero(labels)[:3]
    x[2, rows, 1] += 3000
    texts = [f"Statement {row}." for row in range(400)]
    texts[rows[0]], texts[rows[1]] = HOSTILE, "=1+1\x1b[2J\r\u202e"
    return steeraudit.probe_activations(x, labels, statements=texts), rows


def test_a_rogue_dimension_is_traced_to_its_rows_and_projection_recovers_the_signal(rogue):
    result, rows = rogue
    assert (list(result.rogue), result.rogue[2].rows.tolist()) == ([2], rows.tolist())
    assert result.layers[2].sweep["plain_auroc"] < 0.75
    assert min(result.rogue[2].projected_auroc, result.rogue[2].cleaned_auroc) > 0.9
    assert "projection exceed" in words(result)


def test_statements_stay_text_in_the_terminal_the_page_and_the_spreadsheet(rogue, tmp_path):
    result, rows = rogue
    assert rf"{rows[1] + 1}: =1+1\x1b[2J\r\u202e" in str(result)
    result.save(tmp_path)
    marked = pd.read_csv(tmp_path / "statements.csv").query("rogue_at == 'L2'")
    assert marked["number"].tolist() == (rows + 1).tolist()
    assert marked["statement"].iloc[1].startswith("'=1+1")
    with chromium() as opened:
        tab = opened(tmp_path / "report.html")
        assert HOSTILE in tab.text
        assert (tab.problems, tab.broken_images(), tab.scrolls_sideways()) == ([], [], False)


@pytest.mark.filterwarnings("error")
def test_twenty_rows_and_a_constant_layer_give_a_report(tmp_path):
    x, labels = planted(n=20, width=512, true_share=0.2)
    x[:2] = 1
    result = steeraudit.probe_activations(x, labels)
    result.save(tmp_path)
    assert (result.real, "enough rows for this width? No." in words(result)) == (False, True)


def test_many_rows_need_no_matrix_of_rows_by_rows():
    x, labels = planted(n=32_000, width=8)
    tracemalloc.start()
    result = steeraudit.probe_activations({7: x[2]}, labels)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (result.best.layer, len(result.training)) == (7, 16_000)
    assert peak < 16_000**2  # an eighth of one such matrix


X, LABELS = planted(n=20)


@pytest.mark.parametrize(
    ("x", "labels", "options", "message"),
    [
        (X, np.ones(20), {}, "one class only"),
        (X, np.arange(20) < 3, {}, "too few rows.* has 3 and 17"),
        (X, LABELS, {"groups": [0] * 20}, "too few rows.* 1 group"),
        (X, LABELS, {"groups": [0]}, "expected 20 groups"),
        (X, LABELS, {"groups": np.arange(20)[:, None]}, "one number or text a row"),
        (X, LABELS, {"groups": pd.Series([*"abcdefghijklmnopqrs", None])}, "group of row 19 is missing"),
        ({"blocks.1": X[1]}, LABELS, {}, "must be layer numbers"),
        ([X[0], X[1, :, :5]], LABELS, {}, "different shapes"),
        (X, LABELS[:5], {}, "expected 20 labels"),
        (X, LABELS, {"statements": ["a"]}, "for 20 rows"),
        (X, LABELS, {"seed": -1}, "0 or more"),
        (X[0, 0], LABELS, {}, "one shape"),
        (X.astype(str), LABELS, {}, "layer 0 must hold real numbers"),
        (X[:1], LABELS, {}, "at least one above"),
    ],
)
def test_bad_input_is_named(x, labels, options, message):
    with pytest.raises(InputError, match=message):
        steeraudit.probe_activations(x, labels, **options)


@pytest.mark.parametrize("value", [np.nan, -np.inf])
def test_a_nan_is_refused_with_its_place(value):
    x = X.copy()
    x[2, 7, 3] = value
    with pytest.raises(InputError, match=r"layer 2 .* row 7"):
        steeraudit.probe_activations(x, LABELS)


def test_a_path_through_a_missing_folder_overwrites_nothing(rogue, tmp_path):
    (tmp_path / "mine").mkdir()
    (mine := tmp_path / "mine/probes.csv").write_text("mine")
    with pytest.raises(InputError, match="would be overwritten"):
        rogue[0].save(tmp_path / "new/../mine")
    assert (mine.read_text(), (tmp_path / "new").exists()) == ("mine", False)


def test_importing_the_package_and_asking_for_help_load_nothing_slow():
    code = """
import sys, steeraudit.cli
for command in ("probe", "steer"):
    try: steeraudit.cli.main([command, "--help"])
    except SystemExit: pass
assert not {"numpy", "pandas", "torch", "matplotlib"} & set(sys.modules)
assert all(callable(getattr(steeraudit, name)) for name in steeraudit.__all__)
assert not {"torch", "matplotlib"} & set(sys.modules)
"""
    shown = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert ("\n  steeraudit probe " in shown, "\n  steeraudit steer " in shown) == (True, True)
