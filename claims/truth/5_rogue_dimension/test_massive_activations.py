from itertools import pairwise

from claims.truth.outlier_readouts import PROBED, furthest, unshared
from steeraudit.ledger.quantity import Quantity, carry
from steeraudit.plugin import claims

QUOTED = ("counterfact_true_false", 8), ("cities", 28)
"""The two places at which the post quotes the size of the largest coordinate."""


def span(claim):
    """The claim's one layer, or those from its ``first`` to its ``last``."""
    return range(int(claim.given.get("first", claim.layer)), int(claim.given.get("last", claim.layer)) + 1)


def tables(claim, evidence):
    return [evidence.massive(dataset=name) for name in claim.datasets]


@claims("*.mean_ratio.*", "*.coordinate", "*.median_ratio.L8", "*.median_ratio.L28")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.massive.same_top_coord")
def test_one_coordinate_tops_both_datasets(claim, evidence):
    first, second = (evidence.massive(dataset=name).loc[layer, "top_coordinate"] for name, layer in QUOTED)
    claim.check({"index": first - second})


@claims("truth.massive.count.*")
def test_count(claim, evidence):
    counts = [table.loc[layer, "n_massive"] for table in tables(claim, evidence) for layer in span(claim)]
    claim.check(furthest(claim, counts))


@claims("truth.massive.count_grows")
def test_count_never_falls(claim, evidence):
    claim.check(
        {
            f"{table.job.dataset}, fall into layer {later}": carry(
                max, table.loc[earlier, "n_massive"] - table.loc[later, "n_massive"], 0
            )
            for table in tables(claim, evidence)
            for earlier, later in pairwise(span(claim))
        }
    )


@claims("truth.massive.same_count")
def test_datasets_have_equal_counts(claim, evidence):
    one, other = tables(claim, evidence)
    claim.check({f"layer {layer}": one.loc[layer, "n_massive"] - other.loc[layer, "n_massive"] for layer in one.layers})


@claims("truth.massive.same_coords")
def test_datasets_share_their_coordinates(claim, evidence):
    one, other = tables(claim, evidence)
    claim.check({f"layer {layer}": unshared("coordinates", (one, layer), (other, layer)) for layer in one.layers})


@claims("truth.massive.threshold.*")
def test_rule(claim, evidence):
    claim.check(getattr(evidence.settings("massive").rule, claim.id.rpartition(".")[2]))


@claims("truth.massive.median_ratio.L28.derived")
def test_ratio_of_medians_follows_from_that_of_means(claim, evidence):
    agreement = Quantity(1, {"stated agreement": evidence.printed("truth.massive.conventions_agree").value})
    claim.check(evidence.massive().loc[claim.layer, "mean_ratio"] * agreement)


@claims("*.median_ratio.early", "*.median_ratio.late")
def test_span_of_the_ratio(claim, evidence):
    claim.check([evidence.massive().loc[layer, "median_ratio"] for layer in PROBED if layer in span(claim)])


@claims("truth.massive.conventions_agree*")
def test_conventions_agree(claim, evidence):
    def difference(table, layer):
        return abs(table.loc[layer, "mean_ratio"] / table.loc[layer, "median_ratio"] - 1)

    claim.check([difference(evidence.massive(dataset=name), layer) for name, layer in QUOTED])


@claims("truth.massive.threshold_insensitive")
def test_stricter_threshold_flags_as_many(claim, evidence):
    table = evidence.massive()  # a stricter rule flags a subset, so equal counts are equal sets
    claim.check(
        {f"layer {layer}": table.loc[layer, "n_droppers_stricter"] - table.loc[layer, "n_droppers"] for layer in PROBED}
    )


@claims("truth.massive.threshold_insensitive.derived")
def test_printed_ratios_pass_the_stricter_threshold(claim, evidence):
    stricter = evidence.settings("massive").stricter
    claim.check({end: evidence.printed(f"truth.massive.median_ratio.{end}") - stricter for end in ("early", "late")})
