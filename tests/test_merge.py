"""Exports of several machines, joined by ``steeraudit merge``."""

import pytest

from steeraudit.cli import main
from steeraudit.evidence.merge import Merged
from steeraudit.evidence.recorded import Recording
from steeraudit.evidence.writing import write_recording
from steeraudit.experiments.experiment import Job

CITIES, LARGER = (Job("layer_sweep", "pythia-70m", dataset) for dataset in ("cities", "larger_than"))
OTHER_MODEL = Job("layer_sweep", "pythia-410m", "cities")
SAMPLED = Job("ablation", "pythia-70m", "fantasy")
TEXTS = ["=1+1", "", 'two\nlines, "quoted"\u2028', "NA", "龙"]


@pytest.fixture
def export(tmp_path):
    def export(name, tables, weights="same", **provenance):
        folder, models = tmp_path / name / "export", {job.model: {"weights": "same"} for job in tables}
        models |= {"pythia-70m": {"weights": weights}}
        write_recording(folder, tables, {}, credit=f"{name}.", method="", environment={"models": models}, **provenance)
        return str(folder)

    return export


@pytest.fixture
def merge(tmp_path, capsys):
    def merge(*folders):
        code = main(["merge", *folders, "--out", str(tmp_path / "merged")])
        return code, capsys.readouterr().out, Recording(tmp_path / "merged", {})

    return merge


def sweep(*aurocs, first=1):
    return [{"layer": layer, "plain_auroc": auroc} for layer, auroc in enumerate(aurocs, start=first)]


def test_shares_join_and_an_overlap_counts_once(export, merge):
    a = export("a", {CITIES: sweep(0.53, 0.54), LARGER: sweep(0.7)})
    b = export("b", {CITIES: sweep(0.541, 0.55, first=2), OTHER_MODEL: sweep(0.6)})
    code, said, merged = merge(a, b, a)
    assert (code, set(merged.jobs), merged.provenance.credit) == (0, {CITIES, LARGER, OTHER_MODEL}, "a. b.")
    assert [merged.table(CITIES).loc[layer, "plain_auroc"].value for layer in (1, 2, 3)] == [0.53, 0.54, 0.55]
    assert "1 were in several exports" in said


def test_a_large_count_keeps_every_digit(export, merge):
    shape = Job("model_shape", "pythia-70m", "cities")
    merged = merge(export("a", {shape: [{"of": "parameters", "count": 70_426_624}]}))[2]
    assert merged.table(shape).loc["parameters", "count"].value == 70_426_624


def test_values_that_differ_beyond_noise_are_named_and_left_out(export, merge):
    code, said, merged = merge(
        export("a", {CITIES: sweep(0.53), LARGER: sweep(0.7)}), export("b", {CITIES: sweep(0.6)})
    )
    conflict = "layer_sweep of pythia-70m on cities: plain_auroc of row 1 is 0.53 in a/export and 0.6 in b/export"
    assert (code, merged.jobs, merged.left_out) == (1, [LARGER], [conflict])
    assert conflict in said


@pytest.mark.parametrize("weights", ["same", "other"])
def test_a_second_merge_does_not_bring_a_conflict_back(export, merge, tmp_path, weights):
    a, b = export("a", {CITIES: sweep(0.53), OTHER_MODEL: sweep(0.6)}), export("b", {CITIES: sweep(0.6)}, weights)
    conflicts = merge(a, b)[2].left_out
    code, said, again = merge(str((tmp_path / "merged").rename(tmp_path / "first")), b)
    assert (code, again.jobs, again.left_out) == (1, [OTHER_MODEL], conflicts)
    assert conflicts[0] in said


def test_a_foreign_name_cannot_command_the_terminal(export, capsys, monkeypatch):
    monkeypatch.setattr("steeraudit.evidence.merge.merge", lambda *_: Merged(1, 0, ["x\x1b[2J"]))
    folder = export("a", {CITIES: sweep(0.5)})
    main(["merge", folder, "--out", f"{folder}\x1b"])
    said = capsys.readouterr().out
    assert ("\x1b" in said, r"x\x1b[2J" in said) == (False, True)


def test_tables_of_other_weights_are_not_mixed(export, merge):
    a, b = export("a", {CITIES: sweep(0.53), OTHER_MODEL: sweep(0.6)}), export("b", {LARGER: sweep(0.7)}, "other")
    code, said, merged = merge(a, b)
    assert (code, merged.jobs) == (1, [OTHER_MODEL])
    assert "pythia-70m: a/export and b/export differ in its weights" in said


def test_the_run_that_a_post_reports_is_not_mixed_with_others(export, merge, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        merge(export("a", {CITIES: sweep(0.53)}), export("b", {LARGER: sweep(0.7)}, original=True))
    assert "cannot be mixed" in capsys.readouterr().err
    assert not (tmp_path / "merged").exists()


def test_samples_come_from_one_export_and_keep_their_text(export, merge, tmp_path):
    ours = [{"arm": "none", "seed": seed, "rank": 5, "text": text} for seed, text in enumerate(TEXTS)]
    code, _, merged = merge(export("a", {SAMPLED: ours}), export("b", {SAMPLED: [ours[0] | {"rank": 900}]}))
    table = merged.table(SAMPLED)
    assert (code, table.loc[("none", 0), "rank"].value) == (0, 5)
    assert [table.text(("none", seed), "text") for seed in range(5)] == TEXTS
    assert '"""=1+1"""' in (tmp_path / "merged/ablation.csv").read_text()
