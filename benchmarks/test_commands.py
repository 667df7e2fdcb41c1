"""Whole commands with their start-up, on pythia-70m: from an empty cache, and then again. -s shows peak memory."""

import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from steeraudit.experiments.protocol import Settings

EXAMPLES = Path(__file__).parents[1] / "examples"
COMMANDS = {
    "probe": "probe {model} {examples}/statements.csv --group subject --out out",
    "steer": "steer {model} {examples}/statements.csv --pairs {examples}/pairs.csv --group subject --layer 4 --out out",
    "logit": "logit {model} {examples}/concept.yaml --out out",
    "audit --profile offline": "audit --profile offline",
}


@pytest.fixture
def folder(request, tmp_path_factory):
    """A cold case and its warm one share it."""
    path = tmp_path_factory.getbasetemp() / request.node.name.replace("warm", "cold")
    path.mkdir(exist_ok=True)
    return path


@pytest.fixture
def command(timed, folder_of, folder):
    """Times the command's first run in the folder, or its second."""

    def run(words):
        environment = os.environ | {"STEERAUDIT_CACHE": str(folder / "cache")}
        arguments = [word.format(model=folder_of("pythia-70m"), examples=EXAMPLES) for word in words.split()]
        program = Path(sys.executable).with_name("steeraudit")
        process = subprocess.Popen([program, *arguments], cwd=folder, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        print(f"peak memory {usage.ru_maxrss / 2 ** (30 if sys.platform == 'darwin' else 20):.2f} GiB")
        return process.returncode

    def command(name, words, cache):
        assert cache == "cold" or (folder / "cache").exists() or run(words) == 0
        assert timed(f"command: {name}", cache, lambda: run(words), rounds=1) == 0

    return command


def test_help(command):
    command("probe --help", "probe --help", "cold")


@pytest.mark.parametrize("cache", ["cold", "warm"])
@pytest.mark.parametrize("name", COMMANDS)
def test_example(command, name, cache):
    command(name, COMMANDS[name], cache)


@pytest.mark.parametrize("rows", [20, 3_200, 32_000])
def test_probe_by_size(command, dataset, folder, rows):
    sample = Settings(cap=rows).sample(dataset("counterfact_true_false"))
    pd.DataFrame({"statement": sample.texts, "label": sample.labels}).to_csv(folder / "rows.csv", index=False)
    command(f"probe, {len(sample.texts):,} rows", "probe {model} rows.csv --out out", "cold")
