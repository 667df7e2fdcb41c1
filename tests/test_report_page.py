"""The reports of real pytest runs, in a browser: the repository's own audit, and someone else's."""

import json

import pytest

from steeraudit.ledger.loader import load_ledger
from steeraudit.report.conclusions import FILE, read_conclusions
from tests.browser import HOSTILE, chromium
from tests.project import ROOT, Project

FOUND = "#found tbody tr"


@pytest.fixture(scope="module")
def open_page():
    with chromium() as opener:
        yield opener


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("ours"))
    return project.run("--profile=offline", "-q", cwd=ROOT), project.folder / "out"


@pytest.fixture(scope="module")
def tab(ours, open_page):
    return open_page(ours[1] / "report.html")


@pytest.fixture(scope="module")
def theirs(tmp_path_factory):
    """Another paper: no conclusions, one recorded sweep, and text that would do harm if it were markup."""
    project = Project(tmp_path_factory.mktemp("theirs"))
    provenance = {"format": 1, "name": "lab", "credit": HOSTILE, "method": "m", "original": True}
    project.write("reports/recorded/lab/provenance.yaml", json.dumps(provenance))
    rows = [f"olmo-2-1b,{dataset},{layer},0.{layer + 5}00" for dataset in ("cities", "likely") for layer in range(4)]
    project.write("reports/recorded/lab/layer_sweep.csv", "\n".join(["model,dataset,layer,plain_auroc", *rows]))
    project.section(f"""
        evidence: [recorded]
        experiment: layer_sweep
        model: olmo-2-1b
        layer: 1
        column: plain_auroc
        claims:
          - {{id: p.right, dataset: cities, published: "0.600", section: Results}}
          - {{id: p.wrong, dataset: likely, published: "0.900", section: {json.dumps(HOSTILE)},
              says: {json.dumps(HOSTILE.replace("$", "$$"))}}}
    """)
    project.run()
    project.folder.joinpath("out").rename(project.folder / "first")
    return project


def test_every_pattern_of_our_conclusions_matches_and_few_claims_are_left_over():
    claims = [claim for claims in load_ledger(ROOT / "claims").values() for claim in claims]
    *declared, rest, _ = read_conclusions(ROOT / FILE, claims)
    assert 4 * len(rest.claims) < sum(len(conclusion.claims) for conclusion in declared)


def test_the_page_is_whole_light_and_quiet(ours, tab):
    assert (ours[1] / "report.html").stat().st_size < 4_000_000
    assert tab.page.locator(".notice").count() == 0
    assert tab.page.locator(".topics section").count() == 8
    assert (tab.problems, tab.broken_images()) == ([], [])


def test_a_run_without_models_claims_no_reproduction(ours, tab):
    standings = tab.page.locator(".standing .badge").all_inner_texts()
    assert "Mostly consistent" in standings
    assert not [text for text in standings if "reproduced" in text.lower()]
    summary = (ours[1] / "summary.md").read_text("utf-8")
    assert "- **0 of " in summary
    assert all(f"| {text}" in summary for text in standings)
    assert "work on pythia-2.8b is outside the offline profile | Run: pytest claims --profile full (" in summary


def test_the_search_finds_a_check_with_its_values_and_its_command(ours, tab):
    document = ours[0].document
    assert f"of {len(document['results']) + len(document['stress_checks']):,} checks" in tab.page.inner_text("#count")
    tab.page.fill("#search", "Chi.P_median  steinberg")
    tab.page.select_option("#verdict", "known-discrepancy")
    tab.page.locator(f"{FOUND} summary").click()
    result = ours[0].results["truth.steer.plain.chi.p_median", "recorded"]
    for text in (result["published"], f"{result['observed']:.4g}", result["rerun"], "0.0005 rounding"):
        assert text in tab.page.inner_text(FOUND)
    tab.page.select_option("#evidence", "simulated")
    assert tab.page.locator(FOUND).count() == 0


def test_a_conclusion_leads_to_its_own_checks(tab):
    tab.page.click(".standings a:has-text('eleven statements')")
    while tab.page.is_visible("#more"):
        tab.page.click("#more")
    ids = tab.page.locator(f"{FOUND} summary").all_inner_texts()
    assert {name.split(".")[1] for name in ids if name.startswith("truth.")} == {"massive", "outlier", "p14"}


def test_nothing_scrolls_sideways_even_when_all_is_open(tab):
    tab.page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    assert [width for width in (380, 920, 1280) if tab.scrolls_sideways(width)] == []


def test_another_papers_audit_goes_by_its_sections_and_its_text_stays_text(theirs, open_page):
    tab = open_page(theirs.folder / "first/report.html")
    assert tab.page.locator(".standings .says").all_inner_texts() == ["Results", HOSTILE]
    assert tab.page.locator(".standing .badge").all_inner_texts() == ["Consistent", "Differs"]
    assert tab.page.locator("figcaption").all_inner_texts() == ["olmo-2-1b on cities", "olmo-2-1b on likely"]
    assert HOSTILE in tab.page.locator(FOUND).first.inner_text()
    assert HOSTILE in tab.page.inner_text(".facts")
    assert (tab.page.title(), tab.problems, tab.scrolls_sideways()) == ("steeraudit report", [], False)


def test_a_warm_narrow_run_draws_nothing_and_bad_conclusions_only_cost_the_grouping(theirs):
    blocker = theirs.write("blocker/matplotlib.py", "raise SystemExit('matplotlib was imported')")
    theirs.environment["PYTHONPATH"] = str(blocker.parent)
    theirs.write(FILE, "Paper: [{says: It works, claims: [p.typo]}]")
    run = theirs.run("-k", "p.right")
    page = (theirs.folder / "out/report.html").read_text("utf-8")
    assert (run.code, page.count("<figure>")) == (0, 1)
    assert "A partial run: it reached 1 of" in page
    assert all("the pattern p.typo matches no claim" in text for text in (page, run.output))


def test_a_report_that_cannot_be_written_loses_no_result(project):
    claims = "id: p.sum\npublished: '2'\nevidence: [derived]"
    project.section(claims, "@claims('*')\ndef test_sum(claim):\n    claim.check(1 + 1)")
    (project.folder / "out/report.html").mkdir(parents=True)
    run = project.run()
    assert (run.code, run.verdicts) == (0, {"p.sum": "agrees"})
    assert "The report could not be written" in run.output
    assert "Traceback" not in run.output
