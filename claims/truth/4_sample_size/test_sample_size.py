from itertools import product

from claims.truth.shuffling import law
from steeraudit.ledger.quantity import carry
from steeraudit.models.catalog import MODELS
from steeraudit.plugin import claims
from steeraudit.stats.formulas import rows_needed

WIDTHS = 512, 2048, 2560, 4096, 8192
EXCESSES = {"eps05": 0.05, "eps02": 0.02, "eps01": 0.01}


def pooled_law(evidence, precision=""):
    return [evidence.printed(f"truth.shuffled.{name}{precision}") for name in "ab"]


def printed_sizes(evidence):
    """The post's table, by width and column."""
    return {(d, eps): evidence.printed(f"truth.neps.table.d{d}.{eps}") for d, eps in product(WIDTHS, EXCESSES)}


@claims("truth.neps.table.*", "truth.neps.n.*")
def test_rows_needed(claim, evidence):
    claim.check(carry(rows_needed, *pooled_law(evidence), claim.given["d"], claim.given["excess"]))


@claims("truth.neps.eps_grid")
def test_columns_are_headed_by_their_excess(claim, evidence):
    claim.check(
        {
            f"{eps} at width {d}": law(*pooled_law(evidence), n / (2 * d)) - claim.given[eps]
            for (d, eps), n in printed_sizes(evidence).items()
        }
    )


@claims("truth.neps.width_grid")
def test_widths_are_the_models(claim, evidence):
    claim.check(", ".join(f"{MODELS[model].width:,}" for model in claim.models))


@claims("truth.neps.rounded_error")
def test_two_digits_are_enough(claim, evidence):
    a, b = (number.value for number in pooled_law(evidence, ".rounded"))  # used as they stand
    claim.check(abs(rows_needed(a, b, d, EXCESSES[eps]) / n - 1) for (d, eps), n in printed_sizes(evidence).items())


@claims("truth.neps.auroc.*")
def test_auroc_of_noise(claim, evidence):
    claim.check(0.5 + law(*pooled_law(evidence), claim.given["n"] / (2 * claim.given["d"])))


@claims("truth.neps.shortfall")
def test_datasets_are_too_small(claim, evidence):
    rows = evidence.printed("truth.data.typical_n")
    claim.check(evidence.printed(f"truth.neps.n.{eps}") / rows for eps in ("eps05", "eps02"))


@claims("stress.shortfall.unhedged")
def test_shortfall_from_the_table(claim, evidence):
    sizes, rows = printed_sizes(evidence), evidence.printed("truth.data.n")
    claim.check(sizes[4096, eps] / rows for eps in ("eps05", "eps02"))
