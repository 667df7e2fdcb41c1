from claims.truth.pushes import LEVEL, Cell, Null, cells, mean, median, side_of
from steeraudit.ledger.quantity import about, count_positive
from steeraudit.plugin import claims


def matched_draws(cell):
    """For each seed, A by draw."""
    settings, table = cell.settings("matched_null"), cell.table("matched_null")
    return [
        [table.loc[(cell.layer, seed, draw), "antisym"] for draw in range(settings.draws)]
        for seed in range(settings.seeds)
    ]


def two_sided(null, response, side):
    return {"mean A on the post's side": side * response, "two-sided p below 0.05": LEVEL - null.two_sided_p(response)}


@claims("stress.matched_null.plain", "stress.matched_null.whitened")
def test_the_probe_clears_a_matched_null(claim, evidence):
    cell, side = Cell(evidence), claim.given["side"]
    null = Null([mean(by_seed) for by_seed in zip(*matched_draws(cell), strict=True)])
    response = mean(cell.responses(claim.at["direction"]))
    claim.check({"one-sided p below 0.05": null.clearance(response, side)} | two_sided(null, response, side))


@claims("stress.matched_null.clear_seeds")
def test_seeds_clear_their_own_nulls(claim, evidence):
    cell = Cell(evidence)
    seeds = zip(matched_draws(cell), cell.responses("whitened"), strict=True)
    claim.check(count_positive(Null(draws).clearance(response, 1) for draws, response in seeds))


@claims("stress.two_sided.*")
def test_the_probe_clears_a_two_sided_test(claim, evidence):
    cell = Cell(evidence)
    claim.check(two_sided(cell.null(), mean(cell.responses(claim.at["direction"])), claim.given["side"]))


@claims("stress.unseen_pairs.*")
def test_unseen_pairs_respond_alike(claim, evidence):
    cell = Cell(evidence)
    table = cell.table("steering")
    rows = [(cell.layer, claim.at["direction"], 1, seed) for seed in range(cell.settings("steering").seeds)]
    rows = [row for row in rows if table.loc[row, "n_unseen"].value > 0]
    unseen, every = (median([table.loc[row, column] for row in rows]) for column in ("antisym_unseen", "antisym"))
    claim.check({"unseen minus all pairs": about(unseen, every)})


@claims("stress.v1_sets_sign.all_layers")
def test_the_top_axis_sets_the_plain_sign_everywhere(claim, evidence):
    claim.check({str(cell): cell.median("plain") * side_of(cell.gradient("v1")) for cell in cells(evidence)})
