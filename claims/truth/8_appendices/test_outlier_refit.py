from claims.truth.decoding import room_under_null
from claims.truth.outlier_readouts import PROBED, SHALLOW
from steeraudit.ledger.quantity import about
from steeraudit.plugin import claims

EARLY_AND_MIDDLE = PROBED[:-1]


def with_and_without(refit, layer, column="whitened_dprime"):
    """A score with the droppers in the training half, and without them."""
    return refit.loc[(layer, "all"), column], refit.loc[(layer, "clean_train"), column]


@claims("truth.outlier.all.*", "truth.outlier.null.*", "*.clean.*")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.outlier.whitened_unchanged.*")
def test_removal_adds_nothing_to_whitening(claim, evidence):
    kept, removed = with_and_without(evidence.outlier_check(), claim.layer)
    claim.check({"whitened d'": about(removed, kept)})


@claims("truth.outlier.plain_direction_unchanged")
def test_removal_leaves_the_plain_score(claim, evidence):
    scores = {layer: with_and_without(evidence.outlier_check(), layer, "plain_dprime") for layer in EARLY_AND_MIDDLE}
    claim.check({f"layer {layer}": about(removed, kept) for layer, (kept, removed) in scores.items()})


@claims("stress.plain_direction_unchanged.cosine")
def test_removal_leaves_the_plain_vector(claim, evidence):
    refit = evidence.outlier_check()
    cosines = {layer: refit.loc[(layer, "clean_train"), "cos_plain_all"] for layer in EARLY_AND_MIDDLE}
    claim.check({f"layer {layer}": about(cosine, 1) for layer, cosine in cosines.items()})


@claims("truth.outlier.lift*")
def test_removal_lifts_whitening_over_the_null(claim, evidence):
    refit = evidence.outlier_check()
    claim.check(
        [
            refit.loc[(layer, "clean_train"), "whitened_dprime"] / refit.loc[(layer, "all"), "null_dprime_p95"]
            for layer in SHALLOW
        ]
    )


@claims("truth.outlier.plain_inside_null")
def test_no_removal_rescues_the_plain_probe(claim, evidence):
    refit = evidence.outlier_check()
    claim.check(
        {
            f"layer {layer}, {regime}": room_under_null(refit, (layer, regime), "plain_dprime")
            for layer in PROBED
            for regime in ("all", "clean_train", "clean_both")
        }
    )


@claims("truth.outlier.whitened_inside_null*")
def test_whitening_alone_stays_inside_the_null(claim, evidence):
    refit = evidence.outlier_check()
    claim.check({f"layer {layer}": room_under_null(refit, (layer, "all"), "whitened_dprime") for layer in SHALLOW})


@claims("truth.outlier.between.*")
def test_one_layer_lies_between_the_regimes(claim, evidence):
    def share(layer):
        kept, removed = with_and_without(evidence.outlier_check(), layer)
        return kept / removed

    above = {f"above layer {layer}": share(claim.layer) - share(layer) for layer in SHALLOW}
    claim.check(above | {f"below layer {PROBED[-1]}": share(PROBED[-1]) - share(claim.layer)})
