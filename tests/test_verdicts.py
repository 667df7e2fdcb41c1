import math

import pytest

from steeraudit.errors import InputError, NonFiniteError
from steeraudit.evidence.table import Table, cells_of
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.ledger.claim import Claim, Discrepancy
from steeraudit.ledger.noise import format_noise, read_noise, twin_differences
from steeraudit.ledger.quantity import Quantity, about, carry, count_positive, largest, printed, smallest
from steeraudit.ledger.verdicts import judge


def claim(published, **fields):
    return Claim(id="a.b", says="", section="", published=published, evidence=("derived",), **fields)


def judged(published, observed, **fields):
    return judge(claim(published, **fields), observed, "derived")


def noisy(value, noise, no_effect=None):
    return Quantity(value, {"numerical noise": noise}, no_effect)


@pytest.mark.parametrize(
    ("text", "hedged", "value", "tolerance"),
    [
        ("0.060", False, 0.06, 0.0005),
        ("0.06", False, 0.06, 0.005),
        ("-0.497", False, -0.497, 0.0005),
        ("21,597", False, 21597, 0.5),
        ("98.6%", False, 0.986, 0.0005),
        ("3e-4", False, 0.0003, 0.00005),
        ("1,200", True, 1200, 180),
        ("0.1", True, 0.1, 0.05),
    ],
)
def test_a_printed_number_carries_its_rounding(text, hedged, value, tolerance):
    number = printed(text, hedged=hedged)
    assert (number.value, number.tolerance) == pytest.approx((value, tolerance))


@pytest.mark.parametrize("text", ["0,5", "0.9z8", "nan", "inf", "", "1 to 2"])
def test_other_text_is_not_a_number(text):
    with pytest.raises(InputError):
        printed(text)


def test_parts_are_carried_by_name():
    difference = noisy(3, 0.1) - Quantity(1, {"numerical noise": 0.2, "rounding": 0.05})
    assert difference.value == 2
    assert difference.parts == pytest.approx({"numerical noise": 0.3, "rounding": 0.05})
    assert carry(math.exp, noisy(0, 1)).tolerance == pytest.approx(math.e - 1)
    assert (noisy(3, 0.1) * -2).tolerance == pytest.approx(0.2)


@pytest.mark.parametrize(
    ("published", "observed", "verdict"),
    [
        ("0.974", Quantity(0.9745), "agrees"),
        ("0.974", Quantity(0.97451), "differs"),
        ("0.974", noisy(0.9636, 0.01), "agrees"),
        ("0.974", noisy(0.9634, 0.01), "differs"),
        ("0.505", noisy(0.505, 0.01, no_effect=0.5), "inconclusive"),
        ("0.505", noisy(0.530, 0.01, no_effect=0.5), "differs"),
        ("0.520", noisy(0.520, 0.01, no_effect=0.5), "agrees"),
        ("0.5000", Quantity(0.5, no_effect=0.5), "inconclusive"),
    ],
)
def test_values(published, observed, verdict):
    assert judged(published, observed).verdict == verdict


@pytest.mark.parametrize(
    ("margins", "verdict", "reported"),
    [
        ([noisy(0.3, 0.1), noisy(0.2, 0.1)], "agrees", 0.2),
        ([noisy(0.3, 0.5), noisy(0.2, 0.1)], "inconclusive", 0.3),
        ([noisy(-0.3, 0.5), noisy(-0.2, 0.1)], "differs", -0.2),
        ([Quantity(0.0)], "inconclusive", 0),
    ],
)
def test_orderings(margins, verdict, reported):
    outcome = judged("a > b", dict(enumerate(margins)), kind="ordering")
    assert (outcome.verdict, outcome.observed) == (verdict, reported)


@pytest.mark.parametrize(
    ("published", "noise", "verdict"),
    [("2", 0.01, "agrees"), ("3", 0.01, "inconclusive"), ("1", 0.01, "differs"), ("2", 1, "inconclusive")],
)
def test_layer_selection_allows_near_ties(published, noise, verdict):
    margins = {1: noisy(0.1, noise), 2: noisy(0.3, noise), 3: noisy(0.29, noise)}
    outcome = judged(published, margins, kind="layer")
    assert (outcome.verdict, outcome.observed) == (verdict, 2)


@pytest.mark.parametrize(
    ("observed", "verdict", "reason"),
    [
        (0.1025, "known-discrepancy", "a slip"),
        (0.2, "differs", "value 0.1025"),
        (0.018, "differs", "stale"),
        (noisy(0.06, 0.1), "inconclusive", "covers both"),
    ],
)
def test_a_known_discrepancy_is_held_to_its_value(observed, verdict, reason):
    outcome = judged("0.018", observed, discrepancy=Discrepancy("0.1025", "a slip"))
    assert outcome.verdict == verdict
    assert reason in outcome.reason


@pytest.mark.parametrize("observed", [Quantity(math.nan), noisy(0.5, math.inf)])
def test_nothing_infinite_gets_a_verdict(observed):
    with pytest.raises(NonFiniteError):
        judged("0.5", observed)
    with pytest.raises(NonFiniteError):
        judged("a > b", {"fine": Quantity(1), "broken": observed}, kind="ordering")


def test_noise_is_the_largest_difference_of_each_quantity_and_survives_its_file(tmp_path):
    experiment = EXPERIMENTS["layer_sweep"]
    table, twin = ([dict.fromkeys(experiment.columns, 0.5) | {"layer": i} for i in range(3)] for _ in range(2))
    twin[1]["plain_auroc"], twin[2]["null_auroc_p95"], twin[0]["plain_dprime"] = 0.625, 0.25, 1
    noise = {Job("layer_sweep", "pythia-70m", "cities"): twin_differences(experiment, table, twin)}
    assert list(noise.values()) == [{"auroc": 0.25, "dprime": 0.5, "whitened_dprime": 0, "shrinkage": 0}]
    (tmp_path / "noise.csv").write_text(format_noise(noise))
    assert read_noise(tmp_path / "noise.csv") == noise


def test_noise_is_relative_where_a_column_spans_orders_of_magnitude():
    job = Job("geometry", "pythia-70m", "cities")
    table, twin = (
        [{"layer": 1, "lambda1_over_lambda2": a}, {"layer": 2, "lambda1_over_lambda2": 2}] for a in (1000, 990)
    )
    noise = twin_differences(EXPERIMENTS["geometry"], table, twin)
    assert Table(job, cells_of(job, table), noise).loc[2, "lambda1_over_lambda2"].tolerance == pytest.approx(
        4 * 0.01 * 2
    )


@pytest.mark.parametrize(
    ("kind", "published", "observed", "verdict"),
    [
        ("range", "0.41 to 0.60", [0.406, 0.5, 0.598], "agrees"),
        ("range", "-0.41 to -0.48", [-0.413, -0.484], "agrees"),
        ("range", "0.41 to 0.60", [0.406, 0.5], "differs"),
        ("range", "0.41 to 0.60", [0.3, 0.6], "differs"),
        ("at_most", "3%", [0.01, 0.034], "agrees"),
        ("at_most", "3%", 0.036, "differs"),
        ("at_most", "3%", noisy(0.03, 0.01), "inconclusive"),
        ("at_least", "3", [3, 7], "agrees"),
        ("at_least", "3", [2, 7], "differs"),
        ("equality", "a = b", {"a": 1e-12, "b": noisy(0.1, 0.2)}, "agrees"),
        ("equality", "a = b", {"a": 1e-6, "b": noisy(0.1, 0.2)}, "differs"),
        ("equality", "a ~ b", {"a": about(1.14, 1)}, "agrees"),
        ("equality", "a ~ b", {"a": about(1.16, 1)}, "differs"),
        ("equality", "a ~ b", {"a": about(noisy(1, 0.9), 1)}, "inconclusive"),
        ("text", "0, 1", "0, 1", "agrees"),
        ("text", "0, 1", "0, 2", "differs"),
    ],
)
def test_the_other_kinds(kind, published, observed, verdict):
    assert judged(published, observed, kind=kind).verdict == verdict


@pytest.mark.parametrize(("kind", "nothing"), [("ordering", {}), ("equality", {}), ("at_most", [])])
def test_checking_nothing_is_an_error(kind, nothing):
    with pytest.raises(ValueError, match=r"nothing|empty"):
        judged("1", nothing, kind=kind)


def test_an_identity_can_fail_but_not_agree():
    verdicts = [judged("a = a", {"a": x}, kind="equality", by_construction=True).verdict for x in (0, 1)]
    assert verdicts == ["inconclusive", "differs"]


def test_extremes_and_counts_allow_for_near_ties():
    assert largest([noisy(5, 0.1), noisy(4.5, 1), noisy(0, 2)]) == noisy(5, 1)
    assert smallest([noisy(5, 0.1), 7]) == noisy(5, 0.1)
    count = count_positive([noisy(1, 0.1), noisy(0.05, 0.1), noisy(-1, 0.1)])
    assert (count.value, count.tolerance) == (2, 1)


@pytest.mark.parametrize(("count", "verdict"), [(3, "agrees"), (7, "inconclusive"), (8, "differs")])
def test_noise_in_a_count_excuses_a_miss_but_never_passes_it(count, verdict):
    job = Job("massive", "pythia-2.8b", "cities")
    observed = Table(job, {(3, "n_massive"): Quantity(count)}, {"count": 1}).loc[3, "n_massive"]
    assert judged("3", observed).verdict == verdict
    assert judged("same", {"count": observed - 3}, kind="equality").verdict == verdict


@pytest.mark.parametrize(("value", "verdict"), [(0.7, "agrees"), (0.72, "inconclusive")])
def test_without_a_twin_a_miss_is_not_a_disagreement(value, verdict):
    table = Table(Job("layer_sweep", "pythia-2.8b", "cities"), {(1, "plain_auroc"): Quantity(value)}, noise={})
    assert judged("0.700", table.loc[1, "plain_auroc"]).verdict == verdict


def test_a_tolerance_as_large_as_the_value_checks_nothing():
    assert [judged("1900", noisy(2000, noise)).verdict for noise in (200, 2000)] == ["agrees", "inconclusive"]
