"""A wheel, built from the source distribution and installed away from the checkout."""

import configparser
import json
import os
import subprocess
import sys
import tarfile
import venv
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.project import ROOT

CELL = "author.layers.pythia-70m.larger_than.L1.plain_auroc"


def run(*command, cwd, env=None):
    finished = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


def files_in(folder):
    return {path.relative_to(folder): path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def without_bytecode(files):
    return {path for path in files if "__pycache__" not in path.parts}


@dataclass
class Installed:
    folder: Path

    @property
    def site(self):
        return next(self.folder.glob("lib/python*/site-packages"))

    def run(self, program, *arguments, cwd):
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST", "PYTHON"))}
        environment["STEERAUDIT_CACHE"] = str(cwd / "cache")
        return run(self.folder / "bin" / program, *arguments, cwd=cwd, env=environment)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A fresh environment that borrows this one's libraries, but not its steeraudit."""
    work = tmp_path_factory.mktemp("install")
    build = (sys.executable, "-m", "hatchling", "build", "--directory", work, "--target")
    run(*build, "sdist", cwd=ROOT)
    with tarfile.open(next(work.glob("*.tar.gz"))) as archive:
        archive.extractall(work / "source", filter="data")
    run(*build, "wheel", cwd=next((work / "source").iterdir()))
    installed = Installed(work / "venv")
    venv.create(installed.folder, symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", installed.folder / "bin/python")
    run(*pip, "install", "--no-deps", "--no-index", *work.glob("*.whl"), cwd=work)
    (installed.site / "libraries.pth").write_text("\n".join(p for p in sys.path if p.endswith("site-packages")))
    found = installed.run("python", "-c", "import steeraudit; print(steeraudit.__file__)", cwd=work)
    assert Path(found.strip()).is_relative_to(installed.site)
    return installed


def test_the_wheel_has_the_whole_package_and_all_that_the_audit_reads(installed):
    package = installed.site / "steeraudit"
    assert without_bytecode(files_in(ROOT / "harness/steeraudit")) <= set(files_in(package))
    assert without_bytecode(files_in(ROOT / "claims")) == without_bytecode(files_in(package / "suite/claims"))
    (settings := configparser.ConfigParser()).read(ROOT / "pytest.ini")
    named = ["conclusions.yaml"]
    named += [value for name, value in settings["pytest"].items() if name.startswith("steeraudit_")]
    assert [path for value in named for path in value.split() if not (package / "suite" / path).exists()] == []


def test_audit_and_probe_work_and_write_nothing_into_the_installation(installed, stand_in, tmp_path):
    before, model = files_in(installed.folder), stand_in()
    installed.run("steeraudit", "audit", "-n", "2", f"--model=pythia-70m={model}", "-k", CELL, cwd=tmp_path)
    (result,) = json.loads((tmp_path / "reports/latest/results.json").read_text())["results"]
    assert (result["id"], 0 <= result["replication"]["observed"] <= 1) == (CELL, True)
    installed.run("steeraudit", "probe", model, ROOT / "examples/statements.csv", "--out=probed", cwd=tmp_path)
    assert {"report.html", "layer_sweep.csv"} <= {path.name for path in (tmp_path / "probed").iterdir()}
    assert files_in(installed.folder) == before


def test_an_unrelated_pytest_project_is_untouched(installed, tmp_path):
    (tmp_path / "conftest.py").write_text("def pytest_addoption(parser):\n    parser.addoption('--device')\n")
    (tmp_path / "test_mine.py").write_text(
        "import sys\ndef test_alone():\n    assert 'steeraudit' not in sys.modules\n"
    )
    assert "1 passed" in installed.run("python", "-m", "pytest", "--device=mine", cwd=tmp_path)
    added = {path.name.partition("-")[0] for path in installed.site.iterdir()}
    assert added == {"steeraudit", "libraries.pth"}
