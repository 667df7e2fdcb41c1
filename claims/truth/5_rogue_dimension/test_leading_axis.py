from claims.readouts import margin
from claims.truth.decoding import folded
from steeraudit.ledger.quantity import about
from steeraudit.plugin import claims


def projected(evidence, layer, dataset=None):
    """The projected direction's AUROC, as a mean over every split."""
    scores = evidence.direction_scores(dataset=dataset)
    groups = evidence.settings("direction_scores", dataset=dataset).seed_groups
    sizes = {f"{first}-{last}": last - first + 1 for first, last in groups}
    return sum(size * scores.loc[(layer, seeds), "perp_auroc"] for seeds, size in sizes.items()) / sum(sizes.values())


def depths(evidence, dataset=None):
    top = evidence.direction_scores(dataset=dataset).layers[-1]
    return evidence.settings("direction_scores", dataset=dataset).chosen(top)


@claims("truth.decode.v1.auroc.*", "truth.decode.plain.*")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.decode.v1.inside_null*")
def test_neither_direction_decodes(claim, evidence):
    null = evidence.layer_sweep().loc[claim.layer, "null_auroc_p95"]
    scores, row = evidence.direction_scores(), (claim.layer, claim.at["seeds"])
    claim.check({column: null - folded(scores.loc[row, column]) for column in ("v1_auroc", "plain_auroc")})


@claims("truth.decode.perp.*.L28", "truth.decode.perp.cities.L12")
def test_projected_direction(claim, evidence):
    claim.check(projected(evidence, claim.layer))


@claims("truth.decode.perp.auroc.rounded.L28.derived")
def test_two_digits_restate_three(claim, evidence):
    claim.check(evidence.printed("truth.decode.perp.auroc.L28"))


@claims("truth.decode.perp.chance")
def test_projected_direction_starts_at_chance(claim, evidence):
    sweep = evidence.layer_sweep()
    claim.check(
        {
            f"layer {layer}": sweep.loc[layer, "null_auroc_p95"] - folded(projected(evidence, layer))
            for layer in depths(evidence)
            if layer <= claim.layer
        }
    )


@claims("truth.decode.perp.tracks_whitened")
def test_both_corrections_beat_the_null(claim, evidence):
    places = [("cities", layer) for layer in depths(evidence, "cities")[1:]] + [("counterfact_true_false", claim.layer)]
    margins = {}
    for dataset, layer in places:
        sweep = evidence.layer_sweep(dataset=dataset)
        null = sweep.loc[layer, "null_auroc_p95"]
        margins[f"projected, {dataset}, layer {layer}"] = projected(evidence, layer, dataset) - null
        margins[f"whitened, {dataset}, layer {layer}"] = margin(sweep, layer, "whitened")
    claim.check(margins)


@claims("stress.projected_equals_whitened")
def test_both_corrections_decode_alike(claim, evidence):
    def difference(dataset, layer):
        whitened = evidence.layer_sweep(dataset=dataset).loc[layer, "whitened_auroc"]
        return about(projected(evidence, layer, dataset) - 0.5, whitened - 0.5)

    places = [("cities", layer) for layer in depths(evidence, "cities")] + [("counterfact_true_false", claim.layer)]
    claim.check({f"{dataset}, layer {layer}": difference(dataset, layer) for dataset, layer in places})


@claims("truth.super.companies.rising")
def test_removing_components_helps(claim, evidence):
    curve = evidence.superposition()
    removed = evidence.settings("superposition").removed[1:]
    claim.check({f"{k} removed": curve.loc[k, "dprime"] - curve.loc[0, "dprime"] for k in removed})
