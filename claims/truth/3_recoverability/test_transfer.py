from itertools import permutations

import numpy as np

from claims.truth.decoding import at_selected_layers
from steeraudit.experiments.protocol import MAIN_TIER
from steeraudit.ledger.quantity import carry, count_positive
from steeraudit.plugin import claims

NUMERIC = {"larger_than", "smaller_than"}
READ_BACKWARDS = "cities", "cities_cities_conj", "cities_cities_disj", "common_claim_true_false", "companies_true_false"


def auroc(evidence, source, target):
    return evidence.transfer(dataset=source).loc[target, "plain_auroc"]


@claims("*.diag.counterfact*", "*.cities.neg_cities", "*.larger_than.smaller_than", "*.counterfact.cities")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.diag.single_frame")
def test_diagonal(claim, evidence):
    claim.check([auroc(evidence, name, name) for name in claim.datasets])


@claims("*.diag.single_frame.derived")
def test_diagonal_is_the_sweep(claim, evidence):
    claim.check(at_selected_layers(evidence, "plain_auroc").values())


@claims("*.diag.lowest")
def test_counterfact_reads_itself_worst(claim, evidence):
    own = {name: auroc(evidence, name, name) for name in claim.datasets}
    lowest = own.pop("counterfact_true_false")
    claim.check({f"{name} over counterfact": value - lowest for name, value in own.items()})


@claims("*.neg_cities.to_cities")
def test_negation_reads_cities_backwards(claim, evidence):
    claim.check({"below chance": 0.5 - auroc(evidence, claim.dataset, "cities")})


@claims("*.neg_cities.range")
def test_negation_reads_other_sets_backwards(claim, evidence):
    claim.check([auroc(evidence, claim.dataset, target) for target in READ_BACKWARDS])


@claims("*.neg_cities.count")
def test_how_many_it_reads_so(claim, evidence):
    claim.check(count_positive(claim.given["below"] - auroc(evidence, claim.dataset, target) for target in MAIN_TIER))


@claims("*.numeric.range")
def test_between_the_families(claim, evidence):
    claim.check([auroc(evidence, *pair) for pair in permutations(claim.datasets, 2) if len(NUMERIC & set(pair)) == 1])


@claims("*.block.range")
def test_within_the_block(claim, evidence):
    claim.check([auroc(evidence, *pair) for pair in permutations(claim.datasets, 2)])


@claims("*.block.asymmetric")
def test_the_target_matters_more_than_the_source(claim, evidence):
    pairs = list(permutations(claim.datasets, 2))
    sources, targets = np.array(pairs).T

    def excess(*cells):
        by_target, by_source = (
            np.std([np.mean(cells, where=names == name) for name in claim.datasets]) for names in (targets, sources)
        )
        return by_target - by_source

    claim.check({"target over source": carry(excess, *(auroc(evidence, *pair) for pair in pairs))})


@claims("*.cities_column")
def test_the_block_reads_cities(claim, evidence):
    claim.check([auroc(evidence, source, "cities") for source in claim.datasets])


@claims("*.cities_largest_gap*")
def test_cities_separates_best(claim, evidence):
    dprimes = at_selected_layers(evidence, "plain_dprime")
    cities = dprimes.pop("cities")
    claim.check({f"cities over {name}": cities - dprime for name, dprime in dprimes.items()})
