"""The logit experiments through a real, tiny Qwen2 whose output head has padding rows."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from steeraudit.data.concept import Concept
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.logit.arms import Arms
from steeraudit.experiments.logit.offsets import Offsets
from steeraudit.experiments.logit.protocol import OffsetSettings
from steeraudit.lab.opening import open_model
from steeraudit.progress import Progress
from steeraudit.stats.contrast import divergence
from steeraudit.stats.transport import degeneracy, has_hit

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
CONCEPT = Concept(
    prompts=("The",),
    targets=("Fifty is larger than one", "Sixty of two"),
    neutrals=("The nine", "Eighty is"),
    held_out=(*NUMBERS, "unheardof"),
    neighbours=("fifty", "sixty", "seventy", "eighty", "ninety", "unheardof"),
    unrelated=("is", "larger", "than", "the", "of"),
)
SMALL = {"seeds": 6, "start": 3, "tokens": 12}


@pytest.fixture(scope="module")
def model(stand_in, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STEERAUDIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        with open_model(str(stand_in("qwen2")), "cpu", "float32", Progress(lambda line: None)) as opened:
            yield opened


@pytest.fixture(scope="module")
def offsets(model):
    return Offsets(model, CONCEPT, OffsetSettings())


def settings_of(name, **fields):
    experiment = EXPERIMENTS[name]
    return replace(experiment.settings("", ""), **(SMALL if experiment.sampled else {}) | fields)


def run(model, name, **fields):
    experiment = EXPERIMENTS[name]
    table = experiment.run(model, CONCEPT, settings_of(name, **fields))
    assert set(table) == {*experiment.index, *experiment.columns, *experiment.texts}
    assert not table.duplicated(list(experiment.index)).any()
    return table.set_index(list(experiment.index)).sort_index()


def test_each_row_is_scored_on_its_own_text(model):
    table = run(model, "ablation")
    assert table["hit"].tolist() == [has_hit(text, CONCEPT.held_out) for text in table["text"]]
    assert table["degenerate"].tolist() == [degeneracy(text).is_degenerate for text in table["text"]]
    assert table["transport"].equals(table["hit"] * (1 - table["degenerate"]))
    assert set(table["transport"]) == {0, 1}
    assert (table["rank"] <= table["steered_rank"]).all()
    assert (table["rank"] < table["steered_rank"]).any()
    assert table.loc["none", "kl"].max() == 0 < table.loc["top200", "kl"].median()


def test_one_offset_under_three_names_gives_the_same_texts(model):
    window, surface, adaptive = (run(model, name) for name in ("k_window", "lambda_surface", "adaptive"))
    pd.testing.assert_frame_equal(window.loc["top200"], surface.loc["top200_l050"])
    pd.testing.assert_frame_equal(window.loc["top200"], adaptive.loc["top200"])
    assert not window.loc["top200", "text"].equals(window.loc["none", "text"])


def test_only_the_arms_that_adapt_have_a_cosine_that_depends_on_the_seed(model):
    cosines = run(model, "adaptive", arms=("z_top200", "dyn_self", "reads_prefix"))["cosine"].groupby("arm").nunique()
    assert cosines["z_top200"] == 1 < min(cosines["dyn_self"], cosines["reads_prefix"])


def test_each_seed_loses_another_boosted_coordinate(model, offsets):
    vectors = Arms(model, CONCEPT, settings_of("logit_controls"))._vectors("minus_member")
    lost = [tuple(np.flatnonzero((vector == 0) & (offsets.reference != 0))) for vector in vectors]
    assert [len(coordinates) for coordinates in set(lost)] == [1] * SMALL["seeds"]


def test_a_matched_arm_has_the_references_divergence_where_steering_starts(model, offsets):
    settings = settings_of("logit_controls")
    (matched,) = Arms(model, CONCEPT, settings)._vectors("kl_top50")
    openings = run(model, "logit_controls", arms=("none",), tokens=settings.start)["text"]
    logits = model.next_logits([settings.prompt + text for text in openings])
    assert divergence(logits, matched).mean() == pytest.approx(divergence(logits, offsets.reference).mean(), rel=0.01)


def test_the_probes_score_the_same_texts_and_only_lex_is_boosted(model, offsets):
    table, probes = run(model, "lexical"), Arms(model, CONCEPT, settings_of("lexical")).probes
    assert table.loc["lex", "text"].equals(table.loc["sem", "text"])
    assert set(probes["lex"].tokens) < set(offsets.boosted)
    assert all(word.isascii() and word.isalpha() for word in probes["lex"].words)
    unboosted = {*probes["sem"].tokens, *probes["unr"].tokens}
    assert unboosted
    assert unboosted.isdisjoint(offsets.boosted)
    assert "unheardof" in set(probes["held_out"].words) - set(probes["sem"].words)


def test_generalization_runs_each_prompt(model):
    table = run(model, "generalization")
    assert table.loc["beach"].loc["top200"].equals(run(model, "k_window").loc["top200"])
    assert table.loc["town"].loc["top200"].equals(run(model, "ablation").loc["top200"])


def test_a_held_out_word_has_its_place_and_the_control_removes_the_boosted_ones(model, offsets):
    table, tokens = run(model, "held_out_words"), model.word_tokens(NUMBERS)
    assert table.loc[list(NUMBERS), "place"].tolist() == [
        (offsets.contrast >= offsets.contrast[t]).sum() for t in tokens
    ]
    assert table.loc[list(NUMBERS), "boosted"].tolist() == (offsets.reference[tokens] != 0).tolist()
    assert np.isnan(table.loc["unheardof", "place"])
    assert offsets.reference[tokens].any()
    assert not offsets["minus_held_out"][tokens].any()


def test_the_geometry_has_its_identities_and_counts_the_padding_rows(model, offsets):
    table = run(model, "offset_geometry")
    assert table.loc[["top200", "top200_l050"], "cosine"].tolist() == pytest.approx([1, 1])
    assert table.loc[["top200_l000", "top200_l100"], "r_row"].tolist() == pytest.approx([0, 1], abs=1e-9)
    assert table.loc["top200_l100", "cosine"] ** 2 == pytest.approx(table.loc["top200", "r_row"])
    assert table.loc["top200", "n_padding"] >= (offsets.boosted >= len(model.network().tokenizer)).sum() > 0


def test_the_geometry_counts_the_coordinates_that_an_arm_removes(model, offsets):
    removed = run(model, "offset_geometry", arms=("top200", "top150", "minus_largest", "minus_random"))["n_removed"]
    drawn_is_boosted = offsets._drawn(50)[0] in offsets.boosted
    assert removed.to_dict() == {"top200": 0, "top150": 50, "minus_largest": 1, "minus_random": drawn_is_boosted}


def test_another_ranking_stays_out_of_the_geometry_and_so_does_the_noise_of_a_zero(model, offsets):
    geometry, other = run(model, "offset_geometry"), run(model, "other_ranking")
    assert not [arm for arm in geometry.index if arm.startswith(("raw", "centered", "z", "rand"))]
    assert other.loc["z_top200", "cosine"] == pytest.approx(offsets["z_top200"] @ offsets.reference / offsets.length**2)
    assert geometry.loc["top200_l000", "r_row"] == 0


@pytest.mark.parametrize(
    ("name", "fewer"), [("pilot", 60), ("factorial", 30), ("generalization", 30), ("ablation", 120)]
)
def test_the_posts_model_gets_every_seed_and_a_replication_may_get_fewer(name, fewer):
    own, replication = (EXPERIMENTS[name].settings(model, "fantasy") for model in ("qwen2-1.5b", "pythia-410m"))
    assert (own.seeds, replication.seeds) == (120, fewer)
    assert replace(own, seeds=fewer) == replication


def test_the_fixed_text_ends_on_the_logits_of_a_plain_pass(model, offsets):
    last = run(model, "fixed_text", text="Fifty is larger than").iloc[-1]
    logits = model.next_logits(["Fifty is larger than"])
    steered = np.exp(logits[0] + offsets.reference)
    assert last["kl"] == pytest.approx(divergence(logits, offsets.reference)[0], abs=1e-4)
    assert last["boosted_log_p"] == pytest.approx(np.log(steered[offsets.boosted].sum() / steered.sum()), abs=1e-4)
