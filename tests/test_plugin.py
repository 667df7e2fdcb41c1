"""The plugin through the pytest command, on claims that need no model."""

import re
import shlex
import subprocess
import sys

import pytest

from tests.project import ROOT

EVERY_VERDICT = """
    evidence: [derived]
    published: "0.50"
    claims:
      - {id: t.right, given: {x: 0.504}}
      - {id: t.wrong, given: {x: 0.506}}
      - {id: t.known, given: {x: 0.7}, discrepancy: {observed: "0.70", cause: a slip}}
      - {id: t.loose, not_checkable: too loose}
      - {id: t.nan, given: {x: nan}}
      - {id: t.broken}
      - {id: t.silent}
      - {id: t.twice}
      - {id: t.tie, kind: ordering}
      - {id: t.large, evidence: [measured], experiment: layer_sweep, model: pythia-2.8b, dataset: cities}
"""
BODIES = """
    import numpy as np
    from steeraudit.ledger.quantity import Quantity

    @claims("t.right", "t.wrong", "t.known", "t.loose", "t.nan", "t.broken", "t.large")
    def test_given(claim):
        claim.check(np.float32(claim.given["x"]))

    @claims("t.silent")
    def test_nothing(claim):
        pass

    @claims("t.twice")
    def test_twice(claim):
        claim.check(0.5)
        claim.check(0.5)

    @claims("t.tie")
    def test_tie(claim):
        claim.check({"a over b": Quantity(np.float64(0.1), {"noise": np.float64(0.2)})})
"""
NEEDS_DATA = """
    evidence: [measured]
    experiment: layer_sweep
    model: pythia-70m
    layer: 1
    column: plain_auroc
    published: "0.6"
    claims:
      - {id: t.a, dataset: cities}
      - {id: t.b, dataset: neg_cities}
      - {id: t.c, dataset: likely}
      - {id: t.d, dataset: sp_en_trans}
"""


@pytest.mark.parametrize("workers", [0, 2])
def test_each_verdict_reaches_pytest_and_the_results(project, workers):
    project.section(EVERY_VERDICT, BODIES)
    run = project.run("--profile=offline", "-n", workers)
    assert run.code == 1
    assert run.verdicts == {
        "t.right": "agrees",
        "t.wrong": "differs",
        "t.known": "known-discrepancy",
        "t.loose": "not-checkable",
        "t.nan": "error",
        "t.broken": "error",
        "t.silent": "error",
        "t.twice": "error",
        "t.tie": "inconclusive",
        "t.large": "not-run",
    }
    assert "1 failed, 1 passed, 3 skipped, 1 xfailed, 4 errors" in run.output
    assert "Run: pytest claims --profile full" in run.results["t.large", "measured"]["reason"]


def test_a_failure_says_everything_and_its_command_reruns_only_it(project):
    project.section(EVERY_VERDICT, BODIES)
    run = project.run("--profile=offline", "-k", "t.wrong")
    command = "pytest claims --profile offline -k t.wrong-derived"
    for line in [
        "Something holds (A section)",
        "published  0.50",
        "observed   0.506",
        "0.005 rounding",
        command,
    ]:
        assert line in run.output
    assert "it reached 1 of the ledger's 10 checks" in run.output
    assert project.run(*shlex.split(command)[2:]).verdicts == {"t.wrong": "differs"}


def test_a_worker_that_dies_leaves_an_error_and_not_a_gap(project):
    project.section(
        'evidence: [derived]\nclaims: [{id: t.fatal, published: "1"}]',
        'import os\n@claims("*")\ndef test_fatal(claim): os._exit(9)',
    )
    run = project.run("--profile=offline", "-n", 1)
    assert (run.code, run.verdicts) == (1, {"t.fatal": "error"})


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"t.loose", ', "", "t.loose needs one test, and has none"),
        ('"t.silent"', '"t.silent", "t.tie"', "t.tie needs one test, and has test_nothing and test_tie"),
        ('"t.silent"', '"t.silent", "t.typo"', "matches t.typo"),
    ],
)
def test_claims_and_tests_must_pair_up(project, right, wrong, message):
    project.section(EVERY_VERDICT, BODIES.replace(right, wrong))
    run = project.run("--profile=offline")
    assert run.code == pytest.ExitCode.INTERRUPTED
    assert message in run.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--model=pythia-70=x"], "did you mean 'pythia-70m'"),
        (["--model=pythia-70m"], "expected NAME=ID_OR_FOLDER"),
        (["--evidence=nowhere"], "is not recorded evidence"),
        (["--report-dir=pytest.ini/x"], "cannot use the report folder"),
    ],
)
def test_a_bad_option_is_one_short_error(project, arguments, message):
    project.section(NEEDS_DATA)
    run = project.run("-n", 2, *arguments)
    assert run.code == pytest.ExitCode.USAGE_ERROR
    assert message in run.output
    assert len(run.output.strip().splitlines()) == 1


@pytest.mark.parametrize("folder", ["reports", "export", "mine"])
def test_a_report_removes_no_noise_table_but_an_earlier_runs(project, folder):
    project.section(NEEDS_DATA)
    project.write("export/provenance.yaml", "")
    text = "decibels\n3\n" if folder == "mine" else (ROOT / "reports/noise.csv").read_text()
    path = project.write(f"{folder}/noise.csv", text)
    run = project.run("--profile=offline", f"--report-dir={folder}")
    assert (run.code, path.read_text()) == (pytest.ExitCode.USAGE_ERROR, text)
    assert "choose another --report-dir" in run.output


def test_a_named_profile_is_a_promise_and_the_default_is_not(project):
    project.section(NEEDS_DATA)
    relaxed, promised = project.run(), project.run("--profile=small")
    assert (relaxed.code, promised.code) == (0, 1)
    assert set(relaxed.verdicts.values()) == {"not-run"}
    assert "Reproduced: 0 of the 4" in relaxed.output
    assert "cities.csv is not in STEERAUDIT_DATA" in relaxed.output
    assert "4 checks that --profile or --model asked for could not run" in promised.output


def test_a_dead_dataset_host_is_asked_once_among_all_workers(project, server):
    project.section(NEEDS_DATA)
    server.broken = True
    project.environment |= {"STEERAUDIT_DATA": "", "STEERAUDIT_DATA_URL": server.url}
    run = project.run("-n", 2)
    assert (run.code, len(server.requests)) == (0, 1)
    assert all("set STEERAUDIT_DATA" in result["reason"] for result in run.results.values())


def test_a_model_that_the_hub_refuses_is_asked_for_once_and_is_not_run(project, server):
    project.section(re.sub(r"dataset: \w+", "dataset: larger_than", NEEDS_DATA))
    project.environment |= {"HF_ENDPOINT": server.url, "HF_HOME": str(project.folder / "hub")}
    run = project.run("-n", 2)
    assert (run.code, set(run.verdicts.values())) == (0, {"not-run"})
    assert len([path for path in server.requests if "pythia" in path]) == 1
    assert "EleutherAI/pythia-70m@a39f36b" in run.output


def test_a_test_may_read_only_what_its_claim_declares(project):
    project.section(
        NEEDS_DATA, '@claims("*")\ndef test_x(claim, evidence): evidence.layer_sweep("pythia-1.4b", "cities")'
    )
    run = project.run("-k", "t.a-")
    assert "does not declare" in run.results["t.a", "measured"]["reason"]


def test_added_recordings_are_checked_apart_and_never_count_as_reproduced(project):
    project.section(NEEDS_DATA.replace("[measured]", "[recorded]"))
    for name, value in (("near", 0.62), ("far", 0.75)):
        project.write(
            f"{name}/provenance.yaml", f"format: 1\nname: {name}\ncredit: A test\nmethod: Made up\noriginal: true"
        )
        project.write(f"{name}/layer_sweep.csv", f"model,dataset,layer,plain_auroc\npythia-70m,cities,1,{value}")
    run = project.run("--profile=offline", "--evidence=near", "--evidence=far")
    found = [(result["id"], result["recording"], result["verdict"]) for result in run.document["results"]]
    assert found[:3] == [("t.a", "far", "differs"), ("t.a", "near", "agrees"), ("t.b", None, "not-run")]
    assert "Reproduced: 0 of" in run.output


def test_the_offline_profile_needs_no_torch_and_no_network(project, server):
    project.forbid_torch()
    project.environment |= {
        "STEERAUDIT_DATA": "",
        "STEERAUDIT_DATA_URL": server.url,
        "HF_ENDPOINT": server.url,
    }
    run = project.run("--profile=offline", cwd=ROOT)
    assert (run.code, server.requests) == (0, [])
    assert run.document["format"] == 1
    assert (
        len(run.document["results"] + run.document["stress_checks"]) == run.document["environment"]["checks_in_ledger"]
    )
    assert run.results["truth.sweep.cities.plain", "recorded"]["observed"] == 0.9729
    assert {result["verdict"] for (_, kind), result in run.results.items() if kind == "measured"} == {
        "not-run",
        "not-checkable",
    }
    assert {kind for claim, kind in run.results if claim.startswith("author.")} == {"measured"}


def test_plain_pytest_collects_neither_claims_nor_benchmarks(project):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-p", "no:cacheprovider"]
    listed = subprocess.run(command, cwd=ROOT, env=project.environment, capture_output=True, text=True).stdout
    assert {line.split("/")[0] for line in listed.splitlines() if "::" in line} == {"tests", "synthetic"}


def test_a_stress_check_stands_beside_its_claim_and_fails_nothing(project):
    project.section(
        """
        evidence: [derived]
        published: "1"
        claims:
          - {id: t.claim, given: {x: 1}}
          - {id: t.stress, given: {x: 5}, beside: t.claim}
        """,
        '@claims("*")\ndef test_given(claim): claim.check(claim.given["x"])',
    )
    run = project.run("--profile=offline")
    assert (run.code, run.verdicts) == (0, {"t.claim": "agrees"})
    assert [(r["beside"], r["verdict"]) for r in run.document["stress_checks"]] == [("t.claim", "differs")]
    assert "t.stress (derived), beside t.claim" in run.output
