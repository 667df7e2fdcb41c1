from itertools import pairwise
from math import sqrt

from steeraudit.ledger.quantity import Quantity, carry
from steeraudit.plugin import claims
from steeraudit.stats.formulas import fitted_overlap, in_sample_dprime


def held_out_dprime(dprime, d, n):
    return dprime * fitted_overlap(dprime, d, n)


LAWS = {"insample_mean": in_sample_dprime, "heldout_mean": held_out_dprime, "cos_mean": fitted_overlap}


def against_the_law(evidence, column):
    """The simulated mean and its prediction, by (d, N)."""
    table, settings = evidence.planted(), evidence.settings("planted")
    return {(d, n): (table.loc[(d, n), column], LAWS[column](settings.dprime, d, n // 2)) for d, n in settings.cells}


def relative_misses(claim, evidence):
    return [mean / law - 1 for mean, law in against_the_law(evidence, claim.column).values()]


def predicted(evidence, column, size="2_8b"):
    """The law at the printed width and N. The planted d' is a choice, and so is not rounded."""
    width, rows = evidence.printed(f"truth.setup.width.{size}"), evidence.printed("truth.data.n")
    return carry(LAWS[column], evidence.printed("truth.planted.dprime").value, width, rows / 2)


@claims("truth.planted.dprime")
def test_planted_separation(claim, evidence):
    claim.check(evidence.settings("planted").dprime)


@claims("truth.planted.reps")
def test_repetitions(claim, evidence):
    claim.check(evidence.settings("planted").repetitions)


@claims("truth.planted.ratio_grid")
def test_span_of_the_grid(claim, evidence):
    claim.check([d / (n // 2) for d, n in evidence.settings("planted").cells])


@claims("*.planted.in_sample", "*.planted.held_out", "*.planted.overlap", "*.planted.sd")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.held_out.derived", "*.overlap.derived")
def test_law_gives_the_printed_value(claim, evidence):
    claim.check(predicted(evidence, claim.column))


@claims("*.in_sample.derived")
def test_law_gives_the_printed_value_to_its_stated_accuracy(claim, evidence):
    law, accuracy = predicted(evidence, claim.column), evidence.printed("truth.planted.law.in_sample")
    claim.check(law + Quantity(0, {"stated accuracy of the law": accuracy.value * law.value}))


@claims("*.law.in_sample", "*.law.overlap")
def test_worst_miss_of_the_law(claim, evidence):
    claim.check(map(abs, relative_misses(claim, evidence)))


@claims("*.law.held_out")
def test_scatter_about_the_law(claim, evidence):
    claim.check(relative_misses(claim, evidence))


@claims("*.sd.derived")
def test_sampling_error_of_a_small_dprime(claim, evidence):
    claim.check(2 / carry(sqrt, evidence.printed("truth.data.n") / 2))


@claims("truth.planted.se")
def test_standard_error_of_the_mean(claim, evidence):
    claim.check(evidence.printed("truth.planted.sd") / carry(sqrt, evidence.printed("truth.planted.reps")))


@claims("truth.planted.within_two_se")
def test_misses_are_within_two_standard_errors(claim, evidence):
    table, repetitions = evidence.planted(), evidence.settings("planted").repetitions
    misses = {cell: abs(mean - law) for cell, (mean, law) in against_the_law(evidence, "heldout_mean").items()}
    claim.check({str(cell): 2 * table.loc[cell, "heldout_sd"] / sqrt(repetitions) - misses[cell] for cell in misses})


@claims("truth.planted.attenuated")
def test_the_truth_lies_between_the_two_scores(claim, evidence):
    table, settings = evidence.planted(), evidence.settings("planted")
    low = {f"held out at {cell}": settings.dprime - table.loc[cell, "heldout_mean"] for cell in settings.cells}
    high = {f"in sample at {cell}": table.loc[cell, "insample_mean"] - settings.dprime for cell in settings.cells}
    claim.check(low | high)


@claims("truth.planted.widest_worst")
def test_attenuation_grows_with_width(claim, evidence):
    kept = {size: predicted(evidence, "heldout_mean", size) for size in ("70m", "410m", "1_4b", "2_8b")}
    claim.check({f"{narrow} over {wide}": kept[narrow] - kept[wide] for narrow, wide in pairwise(kept)})
