from claims.readouts import margin
from steeraudit.plugin import claims


def probe(claim):
    return claim.id.rpartition(".")[2]


@claims("stress.ten_splits.*", "stress.entity_splits.*")
def test_the_probe_clears_its_null_on_every_split(claim, evidence):
    table, seeds = evidence.resplits(), range(evidence.settings("resplits").splits)
    claim.check({f"seed {seed}": margin(table, (claim.at["split"], seed), probe(claim)) for seed in seeds})


@claims("stress.selection.*")
def test_the_best_margin_beats_the_best_of_a_random_direction(claim, evidence):
    table, name = evidence.selection(), probe(claim)
    claim.check({"the best layer": table.loc[name, "best_margin"] - table.loc[name, "null_best_margin_p95"]})
