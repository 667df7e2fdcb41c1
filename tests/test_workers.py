"""Workers on several GPUs, and workers that die. Two locks on one device stand in for two GPUs."""

import os
import signal

import pytest

from tests.devices import NEEDS_CUDA
from tests.project import Project

JOBS = """
    evidence: [measured]
    model: pythia-70m
    id: t.$dataset.$column
    layer: 1
    published: "0.5"
    claims:
      - {dataset: larger_than, experiment: layer_sweep, column: plain_auroc}
      - {dataset: smaller_than, experiment: layer_sweep, column: plain_auroc}
      - {dataset: larger_than, experiment: geometry, column: cos_theta_v1}
      - {dataset: smaller_than, experiment: geometry, column: cos_theta_v1}
"""
TEST = """
    @claims("*")
    def test_cell(claim, evidence):
        claim.check(evidence.cell())
"""
TWO_UNITS = """
    import time
    from pathlib import Path

    from steeraudit.lab import lab

    one = lab.units_of
    lab.units_of = lambda *args: [one(*args)[0]._replace(identity=name) for name in "ab"]
    attempt = lab.Lab._attempt

    def together(self, job, *args):
        '''Goes on only once a second job has started, which it can do only on the other unit.'''
        Path(f"started-{job}").touch()
        deadline = time.monotonic() + 60
        while len(list(Path().glob("started-*"))) < 2:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        attempt(self, job, *args)

    lab.Lab._attempt = together
"""
DIES_ONCE = """
    import os
    import signal
    from pathlib import Path

    from steeraudit.lab.lab import Lab

    attempt = Lab._attempt

    def dying(self, job, *args):
        if job.experiment == "geometry" and not Path("died").exists():
            Path("died").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        attempt(self, job, *args)

    Lab._attempt = dying
"""


@pytest.fixture(scope="module")
def options(stand_in):
    return [f"--model=pythia-70m={stand_in(hidden_size=64, num_hidden_layers=6)}", "--profile=small"]


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory, options):
    project = Project(tmp_path_factory.mktemp("undisturbed"))
    project.section(JOBS, TEST)
    return values(project.run(*options, "--device=cpu"))


def values(run):
    return {claim: result["replication"]["observed"] for (claim, _), result in run.results.items()}


def computed(run):
    return run.output.count(" of pythia-70m on ")


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=NEEDS_CUDA)])
def test_two_units_work_at_once_and_compute_nothing_twice(project, options, undisturbed, device):
    project.section(JOBS, TEST)
    project.write("conftest.py", TWO_UNITS)
    run = project.run(*options, f"--device={device}", "-n", 2)
    assert (run.code, computed(run), run.output.count("activations of 1,198 statements ")) == (0, 4, 2)
    assert values(run) == pytest.approx(undisturbed, abs=1e-3)


def test_a_killed_worker_fails_the_run_and_a_rerun_repeats_nothing(project, options, undisturbed):
    project.section(JOBS, TEST)
    project.write("conftest.py", DIES_ONCE)
    first = project.run(*options, "--device=cpu", "-n", 2)
    assert (first.code, list(first.verdicts.values()).count("error")) == (1, 1)
    second = project.run(*options, "--device=cpu")
    assert (second.code, computed(first) + computed(second), values(second)) == (0, 4, undisturbed)


def test_a_killed_run_resumes_to_the_same_results(project, options, undisturbed):
    project.section(JOBS, TEST)
    with project.start(*options, "--device=cpu", "-n", 2) as process:
        started = (line for line in process.stdout if " of pythia-70m on " in line)
        next(started), next(started)
        os.killpg(process.pid, signal.SIGKILL)
    finished = len(list((project.cache / "tables").glob("*.safetensors")))
    run = project.run(*options, "--device=cpu")
    assert 0 < finished < 4
    assert (run.code, computed(run), values(run)) == (0, 4 - finished, undisturbed)
