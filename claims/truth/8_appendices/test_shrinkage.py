from statistics import fmean

from claims.truth.decoding import room_under_null, training_rows
from claims.truth.outlier_readouts import PROBED, SHALLOW, furthest
from steeraudit.ledger.quantity import about, carry, largest
from steeraudit.models.catalog import MODELS
from steeraudit.plugin import claims


def beyond_half_of_deletion(evidence, layer, intensities):
    """What the best of the intensities adds to d', less half of what deleting the droppers adds."""
    sweep, refit = evidence.shrinkage_sweep(), evidence.outlier_check()
    default, deleted = (refit.loc[(layer, regime), "whitened_dprime"] for regime in ("all", "clean_train"))
    return largest(sweep.loc[(layer, rho), "whitened_dprime"] for rho in intensities) - (default + deleted) / 2


def intensity_and_top_share(evidence, layer):
    """The intensity is that of the training half, and the top axis's share of variance that of the whole sample."""
    return evidence.shrinkage_cv().loc[layer, "rho_ledoit_wolf"], evidence.geometry().loc[layer, "lambda1_over_trace"]


def isotropic_excess(rho, off_axis_share):
    """The isotropic term less what is left of the mean variance off the top axis, in units of tr C / d."""
    return rho - (1 - rho) * off_axis_share


@claims("truth.shrink.rho_lw", "*.L16", "*.L28")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.shrink.rho_small")
def test_least_intensity(claim, evidence):
    claim.check(min(evidence.settings("shrinkage_sweep").grid))


@claims("truth.shrink.reproduces_deletion")
def test_less_shrinkage_does_most_of_what_deletion_does(claim, evidence):
    grid = evidence.settings("shrinkage_sweep").grid
    claim.check({f"layer {layer}": beyond_half_of_deletion(evidence, layer, grid) for layer in SHALLOW})


@claims("truth.shrink.reproduces_deletion.derived")
def test_printed_example_does_most_of_what_deletion_does(claim, evidence):
    least = min(evidence.settings("shrinkage_sweep").grid)
    claim.check({f"layer {claim.layer}": beyond_half_of_deletion(evidence, claim.layer, [least])})


@claims("truth.shrink.barely_downweights")
def test_isotropic_term_swamps_the_bulk(claim, evidence):
    spectra = {layer: intensity_and_top_share(evidence, layer) for layer in SHALLOW}
    claim.check({f"layer {layer}": carry(isotropic_excess, rho, 1 - top) for layer, (rho, top) in spectra.items()})


@claims("truth.shrink.barely_downweights.derived")
def test_printed_intensity_swamps_the_printed_bulk(claim, evidence):
    rho, off_axis = evidence.printed("truth.shrink.rho_lw.every_layer"), evidence.printed("truth.rogue.off_axis")
    claim.check({"isotropic term": carry(isotropic_excess, rho, off_axis)})


@claims("stress.barely_downweights.top_axis")
def test_top_axis_keeps_its_weight(claim, evidence):
    def weight(rho, top_share):
        return rho / (rho + (1 - rho) * top_share * MODELS[claim.model].width)

    weights = {layer: carry(weight, *intensity_and_top_share(evidence, layer)) for layer in SHALLOW}
    claim.check({f"layer {layer}": about(1, relative) for layer, relative in weights.items()})


@claims("truth.shrink.rho_lw.every_layer")
def test_intensity_hardly_depends_on_depth(claim, evidence):
    claim.check(furthest(claim, [evidence.shrinkage_cv().loc[layer, "rho_ledoit_wolf"] for layer in PROBED]))


@claims("truth.shrink.smaller_is_better")
def test_some_lesser_intensity_is_better(claim, evidence):
    sweep, default = evidence.shrinkage_sweep(), evidence.shrinkage_cv()
    grid = evidence.settings("shrinkage_sweep").grid

    def gain(layer):
        chosen = default.loc[layer, "rho_ledoit_wolf"]
        lesser = [sweep.loc[(layer, rho), "whitened_dprime"] for rho in grid if rho < chosen.value]
        return largest(lesser or [0]) - default.loc[layer, "whitened_dprime_ledoit_wolf"]

    claim.check({f"layer {layer}": gain(layer) for layer in PROBED})


@claims("truth.shrink.cv.folds")
def test_folds(claim, evidence):
    claim.check(evidence.settings("shrinkage_cv").folds)


@claims("truth.shrink.cv.fold_size")
def test_rows_in_a_fold(claim, evidence):
    settings = evidence.settings("shrinkage_cv")
    claim.check(training_rows(settings) / settings.folds)


@claims("truth.shrink.cv.cities_more_modest")
def test_cities_gains_less(claim, evidence):
    def factor(dataset, layer):
        table = evidence.shrinkage_cv(dataset=dataset)
        return table.loc[layer, "whitened_dprime_cv"] / table.loc[layer, "whitened_dprime_ledoit_wolf"]

    claim.check({"counterfact over cities": factor("counterfact_true_false", 16) - factor("cities", 28)})


@claims("truth.shrink.cv.fails.*")
def test_cross_validation_picks_the_wrong_end(claim, evidence):
    table = evidence.shrinkage_cv()
    between_the_last_two = fmean(sorted(evidence.settings("shrinkage_cv").grid)[-2:])
    claim.check(
        {
            "the end of the grid": table.loc[claim.layer, "rho_cv"] - between_the_last_two,
            "below the null": room_under_null(table, claim.layer, "whitened_dprime_cv"),
        }
    )
