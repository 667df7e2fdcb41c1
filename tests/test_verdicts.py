import math

import pandas as pd
import pytest

from steeraudit.errors import InputError, NonFiniteError
from steeraudit.experiments import EXPERIMENTS
from steeraudit.experiments.experiment import Job
from steeraudit.ledger.claim import Claim, Discrepancy
from steeraudit.ledger.noise import format_noise, read_noise, twin_differences
from steeraudit.ledger.quantity import Quantity, carry, printed
from steeraudit.ledger.verdicts import judge_layer, judge_ordering, judge_value, reconcile


def claim(published, **fields):
    return Claim(id="a.b", says="", section="", published=published, evidence=("derived",), **fields)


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
    assert judge_value(claim(published), observed).verdict == verdict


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
    outcome = judge_ordering({str(i): margin for i, margin in enumerate(margins)})
    assert (outcome.verdict, outcome.observed) == (verdict, reported)


@pytest.mark.parametrize(
    ("published", "noise", "verdict"),
    [("2", 0.01, "agrees"), ("3", 0.01, "inconclusive"), ("1", 0.01, "differs"), ("2", 1, "inconclusive")],
)
def test_layer_selection_allows_near_ties(published, noise, verdict):
    margins = {1: noisy(0.1, noise), 2: noisy(0.3, noise), 3: noisy(0.29, noise)}
    outcome = judge_layer(claim(published, kind="layer"), margins)
    assert (outcome.verdict, outcome.observed) == (verdict, 2)


@pytest.mark.parametrize(
    ("observed", "verdict", "reason"),
    [(0.1025, "known-discrepancy", "a slip"), (0.2, "differs", "value 0.1025"), (0.018, "differs", "stale")],
)
def test_a_known_discrepancy_is_held_to_its_value(observed, verdict, reason):
    outcome = reconcile(judge_value(claim("0.018"), Quantity(observed)), Discrepancy("0.1025", "a slip"))
    assert outcome.verdict == verdict
    assert reason in outcome.reason


@pytest.mark.parametrize("observed", [Quantity(math.nan), noisy(0.5, math.inf)])
def test_nothing_infinite_gets_a_verdict(observed):
    with pytest.raises(NonFiniteError):
        judge_value(claim("0.5"), observed)
    with pytest.raises(NonFiniteError):
        judge_ordering({"fine": Quantity(1), "broken": observed})


def test_noise_is_the_largest_difference_of_each_quantity_and_survives_its_file(tmp_path):
    experiment = EXPERIMENTS["layer_sweep"]
    table = pd.DataFrame(0.5, range(3), list(experiment.columns))
    twin = table.copy()
    twin.loc[1, "plain_auroc"], twin.loc[2, "null_auroc_p95"], twin.loc[0, "plain_dprime"] = 0.625, 0.25, 1
    noise = {Job("layer_sweep", "pythia-70m", "cities"): twin_differences(experiment, table, twin)}
    assert list(noise.values()) == [{"auroc": 0.25, "dprime": 0.5, "whitened_dprime": 0, "shrinkage": 0}]
    (tmp_path / "noise.csv").write_text(format_noise(noise))
    assert read_noise(tmp_path / "noise.csv") == noise
