"""``steeraudit probe``, from files to a folder."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from safetensors import safe_open

from steeraudit.data.source import DatasetSource
from steeraudit.errors import Unavailable
from steeraudit.experiments.protocol import Settings
from steeraudit.models.catalog import MODELS
from steeraudit.store import cache_folder
from tests.commands import EXAMPLES, authors_columns, contents, steeraudit
from tests.project import ROOT, Project

STATEMENTS = EXAMPLES / "statements.csv"


@pytest.fixture(scope="module")
def first(tmp_path_factory, stand_in):
    """A run with every option, in a cache of its own."""
    project = Project(tmp_path_factory.mktemp("probed"))
    rows = pd.read_csv(STATEMENTS)[:40]
    rows.loc[20:, "statement"] += " Yes."
    rows[["statement", "label"]].to_csv(project.folder / "other.csv", index=False)
    project.arguments = ["probe", stand_in(), STATEMENTS, "--group=subject"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STEERAUDIT_CACHE", str(project.cache))
        project.out = project.folder / "new/out"
        project.said = steeraudit(*project.arguments, "--test", project.folder / "other.csv", "--out", project.out)
    assert project.said.code == 0, project.said.err
    return project


@pytest.fixture
def again(first, tmp_path, monkeypatch):
    """A copy of that run's folder, with the cache warm."""
    monkeypatch.setenv("STEERAUDIT_CACHE", str(first.cache))
    return Path(shutil.copytree(first.out, tmp_path / "out"))


def test_the_tables_have_the_authors_columns_and_progress_stays_off_stdout(first):
    for name in ("layer_sweep.csv", "geometry.csv", "transfer.csv"):
        assert authors_columns(name) <= set(pd.read_csv(first.out / name))
    assert ("fitting probes" in first.said.err, "fitting probes" in first.said.out) == (True, False)


def test_every_row_is_used_in_order_and_no_group_is_divided(first):
    given, used = pd.read_csv(STATEMENTS), pd.read_csv(first.out / "statements.csv")
    assert used[["statement", "label"]].equals(given[["statement", "label"]])
    assert (used.groupby(given["subject"])["half"].nunique().max(), used["half"].nunique()) == (1, 2)


def test_a_direction_says_where_it_belongs(first, stand_in):
    for row in pd.read_csv(first.out / "probes.csv").itertuples():
        with safe_open(first.out / f"{row.probe}.safetensors", "numpy") as file:
            assert (file.metadata()["model"], file.metadata()["layer"]) == (str(stand_in()), str(row.layer))
            assert "last token" in file.metadata()["site"]
            assert (file.get_tensor("direction") ** 2).sum() == pytest.approx(1)


def test_test_rows_that_the_first_file_has_are_counted_and_left_out(first):
    assert "20 unseen rows are scored. That leaves out 20 rows" in first.said.out
    transfer = pd.read_csv(first.out / "transfer.csv")
    assert (transfer["whitened_auroc"] != transfer["whitened_auroc_unseen"])[1:].all()


def test_a_test_file_with_the_group_column_loses_the_training_groups_in_any_case(first, again, tmp_path):
    rows = pd.read_csv(STATEMENTS)[:40]
    rows.assign(statement=rows["statement"] + " Yes.", subject=rows["subject"].str.upper()).to_csv(tmp_path / "b.csv")
    held_out = (pd.read_csv(again / "statements.csv")["half"][:40] == "held-out").sum()
    said = steeraudit(*first.arguments, "--test", tmp_path / "b.csv", "--out", again)
    assert f"{held_out} unseen rows are scored. That leaves out {40 - held_out} rows" in said.out
    assert ["has no groups" in run.out for run in (said, first.said)] == [False, True]


def test_a_warm_rerun_needs_no_torch_and_replaces_only_its_own_files(first, again):
    (again / "notes.txt").write_text("mine")
    first.forbid_torch()
    command = [Path(sys.executable).with_name("steeraudit"), *first.arguments, "--out", again]
    subprocess.run(command, env=first.environment, check=True, capture_output=True)
    before, after = contents(first.out), contents(again)
    assert set(before) ^ set(after) == {Path("notes.txt"), Path("transfer.csv")}
    assert after[Path("layer_sweep.csv")] == before[Path("layer_sweep.csv")]


@pytest.mark.parametrize("damage", ["edited", "foreign", "a file"])
def test_a_users_file_in_the_way_is_refused_before_the_model_is_sought(again, damage):
    if damage == "foreign":
        (again / ".steeraudit.json").unlink()
    else:
        (again / "geometry.csv").write_text("mine")
    before = contents(again)
    said = steeraudit(
        "probe", "/no/model", STATEMENTS, "--out", again / "geometry.csv" if damage == "a file" else again
    )
    assert (said.code, contents(again)) == (2, before)
    assert ("is not a folder" if damage == "a file" else "would be overwritten") in said.err


@pytest.mark.parametrize(
    ("step", "failure", "code", "message"),
    [
        ("write_bytes", OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), 2, "No space left"),
        ("write_bytes", MemoryError(), 2, "out of memory"),
        ("rename", KeyboardInterrupt(), 130, "interrupted"),
    ],
)
@pytest.mark.parametrize("out", ["out", "new/deeper"])
def test_a_failure_while_writing_leaves_things_as_they_were(
    first, again, monkeypatch, out, step, failure, code, message
):
    original, calls = getattr(Path, step), []

    def failing(path, argument):
        calls.append(path)
        if len(calls) == 3:
            raise failure
        return original(path, argument)

    before = contents(again.parent)
    monkeypatch.setattr("steeraudit.report.figures.canvas.Chart.svg", lambda chart: "")  # only to save time
    monkeypatch.setattr(Path, step, failing)
    said = steeraudit(*first.arguments, "--seed=1", "--out", again.parent / out)
    assert (said.code, said.out, contents(again.parent)) == (code, "", before)
    assert message in said.err.splitlines()[-1]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([f"S{i}.,1" for i in range(20)], "one class only"),
        ([f"S{i}.,{i % 2}" for i in range(6)], "too few rows"),
        (["A.,1", "B.,\x1b[2J"], r"line 3: the label '\x1b[2J' is unknown"),
        ([f"{'word ' * 200 * (i == 6)}{i}.,{i % 2}" for i in range(10)], "bad.csv: statement 7"),
    ],
)
def test_bad_statements_get_one_line_and_no_folder(again, stand_in, tmp_path, rows, message):
    (tmp_path / "bad.csv").write_text("\n".join(["statement,label", *rows]))
    said = steeraudit("probe", stand_in(), tmp_path / "bad.csv", "--out", tmp_path / "new")
    assert (said.code, (tmp_path / "new").exists()) == (2, False)
    assert message in said.err.splitlines()[-1]


def test_pythia_70m_has_a_rogue_dimension_on_counterfact(tmp_path):
    source, name = DatasetSource.from_environment(cache_folder()), "counterfact_true_false"
    try:
        sample = Settings().sample(source.read(name))
    except Unavailable as error:
        pytest.skip(str(error))
    pd.DataFrame({"statement": sample.texts, "label": sample.labels}).to_csv(tmp_path / "sample.csv", index=False)
    model = MODELS["pythia-70m"]
    said = steeraudit(
        "probe", f"{model.repository}@{model.revision}", tmp_path / "sample.csv", "--out", tmp_path / "out"
    )
    assert "It is worst at layer 3" in said.out
    recorded = pd.read_csv(ROOT / "reports/recorded/pythia-cpu/massive.csv")
    (droppers,) = recorded.query(f"model == 'pythia-70m' and dataset == '{name}' and layer == 3")["droppers"]
    listed = [row for row, text in enumerate(sample.texts) if f" {row + 1}: {text}" in said.out]
    assert (len(listed), listed) == (11, [int(row) for row in droppers.split()])
