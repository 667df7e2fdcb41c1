"""``steeraudit logit`` and ``steeraudit.logit``, on a stand-in model and on made-up samples."""

import gc
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
import yaml

from steeraudit import logit
from steeraudit.data.concept import concept_of, read_concept
from steeraudit.diagnose import logit_defaults
from steeraudit.diagnose.logit_comparisons import comparisons_of, paired_power, seeds_needed
from steeraudit.diagnose.logit_words import diagnosis
from steeraudit.errors import InputError
from steeraudit.experiments.logit.arms import Arms
from steeraudit.experiments.logit.protocol import SamplingSettings
from steeraudit.lab.opening import open_model
from steeraudit.models.network import Network
from steeraudit.progress import Progress
from steeraudit.stats.counts import sign_p
from steeraudit.stats.transport import has_hit
from tests.browser import HOSTILE, chromium
from tests.commands import EXAMPLES, contents, steeraudit

NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
CONCEPT = {
    "prompts": ["The", "Fifty is nine "],
    "targets": ["Fifty is larger than one", "Sixty of two"],
    "neutrals": ["The ninety", "Eighty is"],
    "held_out": [*NUMBERS, "unheardof"],
}
SMALL = {"seeds": 20, "tokens": 26, "k": 60}
OPTIONS = [f"--{name}={value}" for name, value in SMALL.items()]
PLAIN = (
    "prompts:\n  - Once\ntargets:\n  - A ship\nneutrals:\n  - A desk\nheld_out:\n  - boat\n  - no\n  - null\n  - 007\n"
)


@pytest.fixture(scope="module", autouse=True)
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("boosted")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STEERAUDIT_CACHE", str(folder / "cache"))
        patch.chdir(folder)
        Path("numbers.yaml").write_text(yaml.safe_dump(CONCEPT))
        yield folder


@pytest.fixture(scope="module")
def said(stand_in):
    return steeraudit("logit", stand_in(), "numbers.yaml", *OPTIONS, "--out=out")


@pytest.fixture(scope="module")
def result(stand_in, said):
    gc.freeze()  # statsmodels collects garbage in each correction, which is slow once torch is loaded
    yield logit(stand_in(), CONCEPT, **SMALL)
    gc.unfreeze()


def planted(result, reached):
    """``result`` with transport in the first seeds of these arms, and in no others."""
    hit = (result.samples["seed"] < result.samples["arm"].map(reached).fillna(0)).astype(int)
    return replace(result, samples=result.samples.assign(transport=hit, hit=hit, degenerate=0))


def unwrapped(result):
    return " ".join(str(result).split())


def test_the_texts_are_those_of_the_audits_own_arms(stand_in, result):
    arms = ("none", "top60", "minus_held_out", "magmatch60", "shuffle60", "kl_magmatch60", "kl_shuffle60")
    with open_model(str(stand_in()), None, "float32", Progress()) as model:
        table = Arms(model, concept_of(CONCEPT), SamplingSettings(arms, prompt="The", **SMALL)).table()
    columns = ["seed", "text", "transport", "hit", "degenerate", "kl"]
    assert result.samples.query("prompt == 1")[columns].to_numpy().tolist() == table[columns].to_numpy().tolist()
    assert (SamplingSettings.k, SamplingSettings.start) == (logit_defaults.K, logit_defaults.START)


def test_the_tables_agree_with_each_other(said):
    assert (said.code, "prompt 2 of 2" in said.err) == (0, True)
    samples, summary, boosted = (pd.read_csv(f"out/{name}.csv") for name in ("samples", "summary", "boosted"))
    counted = samples.groupby(["prompt", "arm"], sort=False)[["transport", "hit", "degenerate"]].sum()
    assert counted.to_numpy().tolist() == summary[list(counted)].to_numpy().tolist()
    assert (len(samples), len(boosted)) == (2 * 7 * 20, 60)
    assert boosted["held_out"].tolist() == [has_hit(text, NUMBERS) for text in boosted["text"].fillna("")]


def test_a_rerun_writes_the_same_files_without_torch(stand_in, said):
    before = contents(Path("out"))
    code = "import sys; from steeraudit.cli import main; main(sys.argv[1:]); assert 'torch' not in sys.modules"
    command = [sys.executable, "-c", code, "logit", stand_in(), "numbers.yaml", *OPTIONS, "--out=out"]
    again = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (" ".join(again.stdout.split()), contents(Path("out"))) == (said.out, before)


def test_another_concept_is_not_answered_from_the_cache(stand_in, result):
    other = logit(stand_in(), CONCEPT | {"held_out": "unheardof"}, **SMALL)
    assert (result.samples["hit"].any(), other.samples["hit"].any()) == (True, False)
    assert "held-out zeroed" not in set(other.samples["arm"])
    assert "They have no rank" in unwrapped(other)


def test_a_faint_offset_is_no_effect(stand_in):
    faint = logit(stand_in(), CONCEPT | {"prompts": "The"}, **SMALL, alpha=0.01)
    assert (faint.effect, set(faint.comparisons["verdict"])) == (False, {"unclear"})
    assert "Too few to tell" in unwrapped(faint)


def test_a_word_planted_in_the_contrast_is_an_effect_that_zeroing_ends(stand_in):
    network = Network.load(str(shutil.copytree(stand_in(), "planted")))
    last = [
        network.model.base_model(torch.tensor([tokens])).last_hidden_state[0, -1]
        for tokens in network.encode(["Sixty of two", "Eighty is"])
    ]
    row = network.model.get_output_embeddings().weight.data[network.word_token("larger")]
    row.copy_(row.norm() * torch.nn.functional.normalize(last[0] - last[1], dim=0))
    network.model.save_pretrained("planted")
    concept = {"prompt": "The", "targets": "Sixty of two", "neutrals": "Eighty is", "held_out": "larger"}
    found = logit("planted", concept, seeds=30, tokens=21, k=5, alpha=5)
    assert (found.effect, found.held_out["place"][0]) == (True, 1)
    assert "zeroing them lowers it" in unwrapped(found)


@pytest.mark.parametrize(
    ("reached", "effect", "words"),
    [
        ({"steered": 15, "held-out zeroed": 15}, True, "survives zeroing the boosted held-out words, on prompts 1 and"),
        ({"steered": 12, "held-out zeroed": 6}, True, "not shown to survive"),
        ({"steered": 15, "shuffled": 15}, True, "not shown to beat the shuffled ones"),
        ({"steered": 15, "shuffled": 15, "random, equal KL": 15}, True, "not shown to beat random or shuffled"),
        ({"steered": 7}, False, "not shown to bring"),  # p is 0.016 before the correction
        ({"steered": 15, "unsteered": 15}, False, "not shown to bring"),
        ({"unsteered": 15}, False, "brings fewer"),
    ],
)
def test_the_headline_follows_the_counts(result, reached, effect, words):
    made = planted(result, reached)
    assert (made.effect, words in unwrapped(made)) == (effect, True)


def test_harm_on_one_prompt_is_said_beside_a_gain_on_another(result):
    gain, harm = (planted(result, {arm: 15}).samples for arm in ("steered", "unsteered"))
    samples = gain.where(gain["prompt"] == 1, harm)
    made = replace(result, samples=samples.assign(steered_rank=1 - samples["transport"]))
    said = diagnosis(made)
    assert "on prompt 1, but fewer on prompt 2" in said.headline
    assert ("Yes on prompt 1, but it does harm on prompt 2.", "warn") in [(s.answer, s.tone) for s in said.sections]
    assert "they fall on prompt 2" in unwrapped(made)


def test_a_gain_from_fewer_degenerate_texts_alone_is_called_that(result):
    made = planted(result, {"steered": 15})
    assert "Hits did not rise" not in unwrapped(made)
    assert "Hits did not rise" in unwrapped(replace(made, samples=made.samples.assign(hit=1)))


def test_equal_arms_differ_in_no_more_runs_than_the_error_rate():
    rows = pd.MultiIndex.from_product([[1], ["unsteered", "steered"], range(200)], names=["prompt", "arm", "seed"])
    rng, frame = np.random.default_rng(0), rows.to_frame(index=False)
    runs = [frame.assign(prompt=i, transport=rng.integers(2, size=400), steered_rank=0) for i in range(200)]
    tests = comparisons_of(pd.concat(runs)).query("measure == 'transport'")
    assert 0 < (tests["paired_p"] <= 0.05).mean() <= 0.05 + 2 * (0.05 * 0.95 / 200) ** 0.5
    assert set(tests["verdict"]) == {"unclear"}


def test_power_is_how_often_the_paired_test_passes():
    outcomes, times = np.unique(
        np.random.default_rng(0).multinomial(40, [0.4, 0.1, 0.5], 20_000), axis=0, return_counts=True
    )
    passes = [wins > losses and sign_p(wins, losses) <= 0.05 / 9 for wins, losses, _ in outcomes.tolist()]
    assert paired_power(0.4, 0.1, 40, 9) == pytest.approx(np.average(passes, weights=times), abs=0.015)
    needed = seeds_needed(0.4, 0.1, 9)
    assert paired_power(0.4, 0.1, needed - 10, 9) < 0.8 <= paired_power(0.4, 0.1, needed, 9)
    assert seeds_needed(0.21, 0.2, 9) is None


def test_a_missed_kl_match_is_reported(result):
    missed = result.doses["kl_at_start"].where(result.doses["arm"] != "random, equal KL", 0.001)
    assert "KL match was not reached" not in unwrapped(result)
    made = replace(result, doses=result.doses.assign(kl_at_start=missed))
    assert 'not reached for "random, equal KL" on prompt 2' in unwrapped(made)


def test_it_warns_of_what_would_mislead(result):
    in_prompt, in_sentences, split, padding, spaced = result.warnings
    assert in_prompt.endswith(': "nine".')
    assert in_sentences.endswith(': "one", "two", "six", "eight" and "nine".')
    assert split.endswith(': "unheardof".')
    assert f"boosts {(result.boosted['text'] == '').sum()} padding rows" in padding
    assert spaced.endswith('"Fifty is nine ".')


def test_generated_text_stays_text(result):
    made = replace(result, samples=result.samples.assign(text=f"=1+1\x1b[2J{HOSTILE}one\ntwo"))
    made.save("hostile")
    assert "=1+1\\x1b[2J" in str(made)
    assert pd.read_csv("hostile/samples.csv")["text"].str.startswith("'=1+1").all()
    with chromium() as open_tab:
        tab = open_tab(Path("hostile/report.html"))
        assert (HOSTILE in tab.text, tab.problems, tab.broken_images()) == (True, [], [])
        assert ("one\ntwo" in tab.text, tab.scrolls_sideways()) == (True, False)


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        ({}, ["--tokens=20"], "tokens must be above 20"),
        ({}, ["--tokens=128"], "but the model takes 128"),
        ({}, ["--k=401"], "has 400 tokens"),
        ({}, ["--k=0"], "k must be 1 or more"),
        ({}, ["--seeds=0"], "seeds must be 1 to 2,000"),
        ({}, ["--alpha=nan"], "alpha must be"),
        ({}, ["--seeds=2000", "--tokens=300"], "seeds x tokens x prompts is 1,200,000"),
        ({"prompts": list(map(str, range(51)))}, [], "51 prompts"),
        ({"prompts": ["The", "word " * 200]}, [], "prompt 2: 'word"),
        ({"neutrals": "word " * 200}, [], "neutral 1: 'word"),
        ({"neutrals": CONCEPT["targets"][::-1]}, [], "both a target and a neutral"),
    ],
)
def test_bad_input_gets_a_short_error_and_no_output(stand_in, change, options, cause):
    Path("bad.yaml").write_text(yaml.safe_dump(CONCEPT | change))
    said = steeraudit("logit", stand_in(), "bad.yaml", *options, "--out=never")
    assert (said.code, cause in said.err.splitlines()[-1], Path("never").exists()) == (2, True, False)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("prompts:\n  - Once", "prompt: Once").replace("held_out", "Held-out"),
        PLAIN.replace("boat", "' BOAT '") + "  - Boat\nunrelated:\n",
        PLAIN.replace("  - A ship\n", "  - A ship\n" * 2),
        PLAIN.partition("held_out")[0] + "held_out: boat, no,\tnull, 007",
    ],
)
def test_a_concept_reads_the_same_however_it_is_written(text):
    Path("written.yaml").write_bytes(text.encode())
    concept = read_concept(Path("written.yaml"))
    assert (concept.prompts, concept.targets, concept.held_out) == (
        ("Once",),
        ("A ship",),
        ("boat", "no", "null", "007"),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected the fields"),
        (PLAIN.replace("  ", "\t"), "line 2: .* not tabs"),
        (PLAIN.replace("targets", "tragets"), "Did you mean `targets`"),
        (PLAIN + "prompt: Twice", "`prompts` is given twice"),
        (PLAIN + "targets: [A boat]", "`targets` is given twice"),
        (PLAIN.replace("  - A desk\n", ""), "`neutrals` is missing or empty"),
        (PLAIN.replace("A ship", "He said: sail"), "`targets`, item 1 .* in quotes"),
        (PLAIN + "  -\n", "item 5 is empty"),
        (PLAIN.replace("boat", "café"), "UTF-8"),
        pytest.param(PLAIN + "  - oar\n" * 1000, "1,004 items", id="many"),
        pytest.param(PLAIN + "#" * 10**6, "bytes", id="large"),
    ],
)
def test_a_faulty_concept_is_refused_with_the_cause(text, cause):
    Path("faulty.yaml").write_bytes(text.encode("latin-1"))
    with pytest.raises(InputError, match=f"^faulty.yaml.*{cause}"):
        read_concept(Path("faulty.yaml"))


def test_the_examples_words_are_held_out_of_its_sentences():
    concept = read_concept(EXAMPLES / "concept.yaml")
    assert not has_hit(" ".join(concept.prompts + concept.targets + concept.neutrals), concept.held_out)
