import numpy as np

from claims.truth.pushes import Null, cells
from steeraudit.ledger.quantity import Quantity
from steeraudit.models.catalog import MODELS
from steeraudit.plugin import claims

MAIN = {("counterfact_true_false", 20), ("counterfact_true_false", 24), ("counterfact_true_false", 28), ("cities", 28)}
SETTINGS = {
    "truth.steer.seeds": ("seeds", "{}", ["steering", "steering_arms"]),
    "truth.grad.pairs": ("pairs", "{}", ["steering", "steering_arms", "steering_null", "gradient"]),
    "truth.grad.pool": ("pool", "{}", ["steering", "steering_arms", "steering_null", "gradient"]),
    "truth.grad.resamples": ("resamples", "{:,}", ["gradient"]),
    "truth.grad.ci_level": ("level", "{:.0%}", ["gradient"]),
    "truth.setup.loss_scale": ("loss_scale", "{:g}", ["gradient"]),
    "truth.setup.v1_seeds": ("few_seeds", "{}", ["steering_arms"]),
}


def distinct(texts):
    return " and ".join(sorted(set(map(str, texts))))


def listed(numbers):
    return ", ".join(f"{number:g}" for number in numbers)


def even_null(draws):
    """Evenly spaced about zero."""
    return Null([Quantity(value) for value in np.linspace(-1, 1, draws)])


def draws_inside(null):
    return [draw for draw in map(Quantity, null.values) if all(null.clearance(draw, s).value < 0 for s in (1, -1))]


def null_sizes(evidence):
    return [cell.settings("steering_null").draws for cell in cells(evidence)]


@claims(*SETTINGS)
def test_setting(claim, evidence):
    name, style, experiments = SETTINGS[claim.id]
    values = (getattr(cell.settings(experiment), name) for cell in cells(evidence) for experiment in experiments)
    claim.check(distinct(map(style.format, values)))


@claims("*.v1_seeds.L28")
def test_seeds_in_the_record(claim, evidence):
    claim.check(str(sum(row[:2] == (28, "v1") for row, _ in evidence.steering_arms().cells)))


@claims("*.h_grid")
def test_magnitudes(claim, evidence):
    claim.check(distinct(listed(cell.settings("steering").magnitudes) for cell in cells(evidence)))


@claims("*.null_draws.*")
def test_size_of_the_null(claim, evidence):
    chosen = [cell for cell in cells(evidence) if ((cell.dataset, cell.layer) in MAIN) == claim.id.endswith("main")]
    claim.check(distinct(cell.settings("steering_null").draws for cell in chosen))


@claims("*.perp_extra_seeds")
def test_seeds_of_the_projected_direction(claim, evidence):
    arms = (cell.settings("steering_arms") for cell in cells(evidence))
    claim.check(distinct(listed(range(settings.few_seeds, settings.seeds)) for settings in arms))


@claims("*.main_cells")
def test_cells_with_the_larger_null(claim, evidence):
    sizes = null_sizes(evidence)
    claim.check(sum(size > min(sizes) for size in sizes))


@claims("*.layers")
def test_depths_of_the_sweep(claim, evidence):
    claim.check(len(evidence.settings("direction_scores").chosen(MODELS[claim.model].blocks)))


@claims("*.alpha")
def test_level_of_the_test(claim, evidence):
    null = even_null(min(null_sizes(evidence)))
    claim.check(min(null.p(draw).value for draw in draws_inside(null)))


@claims("*.band")
def test_band_of_the_null(claim, evidence):
    null = even_null(min(null_sizes(evidence)))
    inside = draws_inside(null)
    claim.check([100 * np.mean(null.values <= inside[0].value), 100 * np.mean(null.values < inside[-1].value)])


@claims("*.p_resolution")
def test_step_of_a_rank_p(claim, evidence):
    null = even_null(min(null_sizes(evidence)))
    claim.check(null.p(Quantity(null.values[-2])).value - null.p(Quantity(null.values[-1])).value)


@claims("*.p_tail_draws")
def test_draws_in_the_tail(claim, evidence):
    claim.check(evidence.printed("truth.steer.alpha").value * evidence.printed("truth.steer.null_draws.other").value)
