import math
from collections import Counter
from itertools import product

import numpy as np
import pytest
from scipy.stats import binom

from steeraudit.errors import NonFiniteError
from steeraudit.ledger.claim import Claim, Discrepancy
from steeraudit.ledger.comparisons import STRICT_LEVEL, alike, clearest_lead, lead, no_lead, unpaired_lead
from steeraudit.ledger.sampled import Sampled
from steeraudit.ledger.verdicts import judge
from steeraudit.stats.counts import LEVEL, Count, fisher_p, paired_p

SEEDS = 120
RANKS = np.arange(SEEDS, dtype=float)


def judged(kind, published, observed, **fields):
    claim = Claim(id="a.b", says="", section="", published=published, evidence=("derived",), kind=kind, **fields)
    return judge(claim, observed, "derived")


def successes(count, first=0):
    return np.roll(np.arange(SEEDS) < count, first).astype(float)


def arm(count, unsteered=None):
    return Sampled(successes(count), None if unsteered is None else successes(unsteered), 30)


@pytest.mark.parametrize(
    ("published", "observed", "verdict"),
    [
        ("5/30", arm(20, unsteered=0), "agrees"),
        ("5/30", arm(0, unsteered=0), "differs"),
        ("5/30", arm(80, unsteered=0), "differs"),
        ("5/30", arm(1, unsteered=0), "inconclusive"),
        ("5/30", arm(5, unsteered=0), "inconclusive"),
        ("5/30", arm(6, unsteered=0), "agrees"),
        ("5/30", arm(20, unsteered=1), "agrees"),
        ("5/30", arm(20, unsteered=9), "inconclusive"),
        ("3/30", arm(12, unsteered=0), "agrees"),
        ("1/30", arm(12, unsteered=0), "inconclusive"),
        ("5/30", arm(40, unsteered=70), "agrees"),
        ("22/30", arm(50, unsteered=60), "inconclusive"),
        ("1/3", arm(0), "inconclusive"),
        ("0/30", arm(0, unsteered=0), "inconclusive"),
        ("0/30", arm(0), "inconclusive"),
        ("0/30", arm(60), "differs"),
        ("18/30", arm(70), "agrees"),
    ],
)
def test_counts(published, observed, verdict):
    assert judged("count", published, observed).verdict == verdict


@pytest.mark.parametrize("ours", [0, 7, 60, 120])
def test_a_count_is_scaled_to_the_printed_seeds_and_differs_just_outside_its_tolerance(ours):
    for printed in range(31):
        outcome = judged("count", f"{printed}/30", arm(ours, unsteered=0))
        assert outcome.observed == ours / 4
        assert (abs(printed - outcome.observed) > outcome.tolerance) == (outcome.verdict == "differs")


@pytest.mark.parametrize("published", ["5", "31/30", "0/0", "1.5/30", "-1/30"])
def test_a_count_is_successes_out_of_trials(published):
    with pytest.raises(ValueError, match="is not a count"):
        judged("count", published, arm(1))


@pytest.mark.parametrize(
    ("published", "observed", "verdict"),
    [
        ("70", Sampled(RANKS, RANKS + 200, 30), "agrees"),
        ("110", Sampled(RANKS, RANKS + 200, 30), "differs"),
        ("10", Sampled(RANKS, RANKS + 200, 30), "differs"),
        ("70", Sampled(RANKS, RANKS + 20, 30), "inconclusive"),
        ("70", Sampled(RANKS, None, 30), "agrees"),
        ("0", Sampled(RANKS // 60, None, 30), "inconclusive"),
        ("0.013", Sampled(np.full(SEEDS, 0.0134), np.zeros(SEEDS), 30), "agrees"),
        ("90", Sampled(RANKS, np.roll(RANKS, 60), 30), "inconclusive"),
        ("0", Sampled(RANKS + 100, RANKS + 200, 3), "inconclusive"),
        ("900", Sampled(RANKS, RANKS + 200, 3), "inconclusive"),
    ],
)
def test_medians(published, observed, verdict):
    outcome = judged("median", published, observed)
    assert outcome.verdict == verdict
    assert math.isfinite(outcome.tolerance)
    assert (abs(float(published) - outcome.observed) > outcome.tolerance) == (verdict == "differs")


def test_a_known_discrepancy_of_a_count_is_given_in_the_printed_seeds():
    outcome = judged("count", "5/30", arm(100, unsteered=0), discrepancy=Discrepancy("25", "a slip"))
    assert outcome.verdict == "known-discrepancy"


@pytest.mark.parametrize("values", [[], [1, math.nan]])
def test_an_empty_or_broken_arm_gets_no_verdict(values):
    with pytest.raises(NonFiniteError):
        Sampled(np.array(values), None, 30)


@pytest.mark.parametrize("baseline", [0, 1, 20, 72, 120])
def test_steering_that_does_nothing_never_agrees_whatever_is_printed(baseline):
    same, ranks = successes(baseline), RANKS // (1 + baseline)
    idle, idle_ranks = Sampled(same, same, 30), Sampled(ranks, ranks, 30)
    outcomes = [judged("count", f"{k}/{n}", idle) for n in (3, 30) for k in range(n + 1)]
    outcomes += [judged("median", str(k), idle_ranks) for k in range(0, SEEDS, 3)]
    outcomes += [
        judged("range", f"{k} to {k + 1}", [q]) for k in range(60) for q in (idle.count(), idle_ranks.median())
    ]
    outcomes += [judged("ordering", "a > b", {"a": m}) for m in (lead(same, same), clearest_lead([(same, same)]))]
    outcomes.append(judged("equality", "a = b", {"a": alike(same, same, same)}))
    assert "agrees" not in {outcome.verdict for outcome in outcomes}


@pytest.mark.parametrize("rate", [0.005, 0.02, 0.05, 0.3])
def test_an_offset_that_only_changes_the_texts_agrees_less_than_once_in_forty(rate):
    """Exactly: over every count of seeds that succeed in one arm only, for independent arms with the same rate."""
    wins, losses = np.indices((SEEDS + 1, SEEDS + 1))
    chances = binom.pmf(wins + losses, SEEDS, 2 * rate * (1 - rate)) * binom.pmf(wins, wins + losses, 0.5)
    likely = np.argwhere(chances > 1e-4).tolist()
    moved = [(w, n) for w, n in likely if w > n and Sampled(successes(w), successes(n, first=w), 30).moved(+1)]
    assert sum(chances[pair] for pair in moved) < 1 / 40


def test_so_do_counts_medians_and_likenesses_of_independent_arms():
    rng, agreed = np.random.default_rng(0), Counter()
    for _ in range(runs := 200):
        idle, unsteered, working = (rng.random((3, SEEDS)) < [[0.01], [0.01], [0.1]]).astype(float)
        ranks = Sampled(*rng.integers(0, SEEDS, (2, SEEDS)).astype(float), 30)
        outcomes = {
            "count": judged("count", "5/30", Sampled(idle, unsteered, 30)),
            "median": judged("median", "30", ranks),
            "alike": judged("equality", "a = b", {"a": alike(idle, working, unsteered)}),
        }
        agreed.update(name for name, outcome in outcomes.items() if outcome.verdict == "agrees")
    assert max(agreed.values(), default=0) <= binom.isf(0.001, runs, 1 / 40)  # that rate, and this sample's error


def test_a_range_needs_an_arm_that_the_paired_test_separates_from_no_steering():
    unsteered = np.where(RANKS < 59, 0, RANKS + 500)
    assert judged("range", "59 to 61", [Sampled(RANKS, unsteered, 30).median()]).verdict == "inconclusive"
    assert judged("range", "59 to 61", [Sampled(RANKS, RANKS + 500, 30).median()]).verdict == "agrees"


def test_a_lead_clears_its_tolerance_just_when_the_paired_test_rejects():
    for wins, losses in product(range(0, 26, 3), range(16)):
        a, b = successes(wins), successes(losses, first=wins)
        margin, p = lead(a, b), paired_p(a, b)
        assert margin.value == pytest.approx(a.mean() - b.mean())
        assert (abs(margin.value) > margin.tolerance) == (p < LEVEL)
        expected = "agrees" if wins <= losses or p >= LEVEL else "differs" if p < STRICT_LEVEL else "inconclusive"
        assert judged("ordering", "a <= b", {"a": no_lead(a, b)}).verdict == expected


@pytest.mark.parametrize(
    ("wins", "verdict"), [(5, "agrees"), (6, "inconclusive"), (11, "inconclusive"), (12, "differs")]
)
def test_an_arm_is_no_higher_only_while_no_lead_shows(wins, verdict):
    assert judged("ordering", "a <= b", {"a": no_lead(successes(wins), successes(0))}).verdict == verdict


def test_an_unpaired_lead_does_so_when_fishers_test_rejects():
    for first, second in product(range(0, 31, 3), range(7)):
        a, b = Count(first, 30), Count(second, 6)
        margin = unpaired_lead(a, b)
        assert (abs(margin.value) > margin.tolerance) == (fisher_p(a, b) < LEVEL)


@pytest.mark.parametrize(("pairs", "verdict"), [(1, "agrees"), (2, "inconclusive")])
def test_the_clearest_of_several_leads_pays_for_the_choice(pairs, verdict):
    margin = clearest_lead([(successes(6), successes(0))] * pairs)
    assert judged("ordering", "a > b", {"a": margin}).verdict == verdict


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        (38, 40, "agrees"),
        (10, 40, "differs"),
        (32, 40, "inconclusive"),
        *((a, b, "inconclusive") for a, b in [(5, 5), (1, 12), (3, 7), (7, 3)]),
    ],
)
def test_two_arms_are_alike_only_if_both_transport_and_no_difference_shows(a, b, verdict):
    assert judged("equality", "a = b", {"a": alike(successes(a), successes(b), successes(0))}).verdict == verdict
