"""How conclusions stand, and the Markdown that says so, for verdicts that are set by hand."""

import pytest

from steeraudit.errors import InputError
from steeraudit.ledger.claim import Claim
from steeraudit.ledger.verdicts import Verdict
from steeraudit.report.conclusions import read_conclusions, sections
from steeraudit.report.findings import MOST_LISTED, Findings
from steeraudit.report.results import Document, Replication, Result
from steeraudit.report.summary import format_summary

TABLE = {"experiment": "layer_sweep", "model": "pythia-2.8b", "dataset": "cities"}


def claim(name, evidence=("measured", "recorded"), **fields):
    return Claim(id=name, evidence=evidence, **{"says": "So", "section": "One", "published": "1", **TABLE} | fields)


def result(name, evidence, verdict, **fields):
    blank = {"published": "1", "observed": 1.0, "tolerance": 0.5, "reason": "", "tolerance_parts": {}, "details": {}}
    blank |= {"says": "So", "section": "One", "stored": False, "beside": None, "models": ["pythia-2.8b"]}
    blank |= {"recording": None, "profile": "full", "rerun": "pytest"}
    return Result(id=name, evidence=evidence, verdict=Verdict(verdict), **blank | fields)


def findings(claims, results):
    environment = {"profile": "full", "dtype": "float32", "device": "cpu", "exit_status": 0, "checks_in_ledger": 4}
    return Findings(Document.of(environment, results), sections(claims), [])


@pytest.mark.parametrize(
    ("measured", "recorded", "label"),
    [
        ("agrees agrees", "not-run not-run", "Reproduced"),
        ("agrees not-run", "agrees agrees", "1 of 2 reproduced"),
        ("agrees inconclusive", "agrees agrees", "1 of 2 reproduced"),
        ("agrees", "", "1 of 2 reproduced"),  # -k left the other out
        ("not-run not-run", "agrees agrees", "Consistent"),
        ("", "agrees known-discrepancy", "Does not hold as printed"),
        ("known-discrepancy", "agrees agrees", "Mostly consistent"),
        ("agrees agrees", "agrees differs", "Differs"),
        ("agrees error", "agrees agrees", "A check broke"),
        ("inconclusive not-run", "not-run not-run", "Inconclusive"),
        ("not-run not-run", "", "Not run"),
    ],
)
def test_a_standing_follows_from_the_verdicts(measured, recorded, label):
    results = [
        result(f"t.c{i}", evidence, verdict)
        for evidence, verdicts in (("measured", measured), ("recorded", recorded))
        for i, verdict in enumerate(verdicts.split())
    ]
    (standing,) = findings([claim("t.c0"), claim("t.c1")], results).standings
    assert standing.label.text == label


def test_one_recorded_claim_of_many_does_not_make_a_conclusion_consistent():
    (standing,) = findings([claim(f"t.c{i}") for i in range(3)], [result("t.c0", "recorded", "agrees")]).standings
    assert standing.label.text == "Mostly unconfirmed"


def test_arithmetic_alone_does_not_make_a_measurable_conclusion_consistent():
    claims = [claim("t.a"), claim("t.p", ("derived",), experiment=(), model=(), dataset=())]
    other_model = result("s.p", "recorded", "agrees", beside="t.p", models=["pythia-70m"])
    (standing,) = findings(claims, [result("t.p", "derived", "agrees"), other_model]).standings
    assert (standing.label.text, standing.elsewhere) == ("Arithmetic only", ["pythia-70m: 1 holds"])


def test_a_claim_counts_once_and_one_recording_cannot_hide_anothers_disagreement():
    results = [result("t.a", "recorded", verdict, recording=verdict) for verdict in ("agrees", "differs", "not-run")]
    (standing,) = findings([claim("t.a")], results).standings
    assert standing.tallies["recorded"] == {Verdict.DIFFERS: 1}
    assert (standing.caveats, standing.left_out) == (["1 claim differs"], ["1 on pythia-2.8b"])


def test_other_models_and_other_weights_are_shown_apart_and_reproduce_nothing():
    results = [
        result("t.a", "measured", "not-run", observed=None, replication=Replication(1.0, {})),
        result("s.small", "measured", "agrees", beside="t.a", models=["pythia-70m"]),
        result("s.same", "recorded", "differs", beside="t.a"),
    ]
    found = findings([claim("t.a")], results)
    (standing,) = found.standings
    assert (standing.label.text, standing.caveats) == ("Not run", ["1 stress check fails"])
    assert standing.elsewhere == ["pythia-70m: 1 holds", "other weights: 1 without a verdict"]
    assert found.headline[0][0] == "0 of 1 measurable claims reproduced"
    assert [check.id for check in found.stress_checks(replications=True)] == ["s.small"]
    assert not found.discrepancies


def test_new_discrepancies_come_first_and_then_the_widest():
    observed = {"t.near": ("known-discrepancy", 2.0), "t.far": ("known-discrepancy", -9.0), "t.new": ("differs", 1.6)}
    results = [result(name, "recorded", verdict, observed=value) for name, (verdict, value) in observed.items()]
    found = findings([claim(name) for name in observed], results)
    assert [each.id for each in found.discrepancies] == ["t.new", "t.far", "t.near"]


def test_what_no_conclusion_covers_is_still_counted(tmp_path):
    (path := tmp_path / "conclusions.yaml").write_text("Paper:\n- {says: It works, claims: [t.a*, t.a1]}")
    claims = [claim("t.a1"), claim("t.b"), claim("t.a2", ("measured",), stored=True), claim("t.a3", beside="t.b")]
    conclusions = read_conclusions(path, claims)
    assert [[each.id for each in conclusion.claims] for conclusion in conclusions] == [["t.a1"], ["t.b"], ["t.a2"]]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Paper:\n- {says: It works, claims: [t.a, t.typo.*]}", r"t\.typo\.\* matches no claim"),
        ("Paper:\n- {says: It works, claim: [t.a]}", "unknown field `claim`"),
        ("Paper:\n- {says: It works, claims: []}", "length >= 1"),
        ("Paper: [", "conclusions.yaml"),
    ],
)
def test_a_mistake_in_the_conclusions_is_named(tmp_path, text, complaint):
    (path := tmp_path / "conclusions.yaml").write_text(text)
    with pytest.raises(InputError, match=complaint):
        read_conclusions(path, [claim("t.a")])


def test_text_stays_text_in_the_summary():
    says = "a | b\n# c <img src=x> [d](http://e) *f* `g` $h$ @i"
    summary = format_summary(findings([claim("t.a")], [result("t.a", "recorded", "differs", says=says)]))
    assert r"| t.a: a \| b \# c \<img src=x\> \[d\](http\://e) \*f\* \`g\` \$h\$ \@i | differs |" in summary


def test_thousands_of_failures_still_fit_a_job_summary():
    names = [f"t.c{i}" for i in range(3000)]
    results = [result(name, "measured", "error", reason="Traceback\n" * 500) for name in names]
    summary = format_summary(findings([claim(name) for name in names], results))
    assert len(summary.encode()) < 2**20
    assert f"And {3000 - MOST_LISTED:,} more." in summary
