from itertools import pairwise

from claims.truth.decoding import above_null, inside_null
from claims.truth.spectra import spread
from steeraudit.experiments.protocol import published_layer
from steeraudit.ledger.quantity import largest
from steeraudit.plugin import claims


def by_layer(table, column):
    return {layer: table.loc[layer, column] for layer in table.layers[1:]}


@claims("*.L28")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.turn_layer")
def test_gap_and_spread_turn(claim, evidence):
    geometry, turn = evidence.geometry(), claim.layer
    gap = by_layer(geometry, "class_gap")
    early_high = largest(gap[layer] for layer in range(1, turn - 1))
    margins = {"no new high before the turn": early_high - gap[turn - 1], "a new high at it": gap[turn] - early_high}
    for layer in range(turn, int(claim.given["until"]) + 1):
        margins[f"the gap grows at layer {layer}"] = gap[layer] - gap[layer - 1]
        margins[f"the spread shrinks at layer {layer}"] = spread(geometry, layer - 1) - spread(geometry, layer)
    claim.check(margins)


@claims("*.clear_from")
def test_late_layers_clear_the_null(claim, evidence):
    sweep = evidence.layer_sweep()
    claim.check(above_null(sweep, sweep.layers[claim.layer :]))


@claims("*.early_null")
def test_early_layers_do_not(claim, evidence):
    claim.check(inside_null(evidence.layer_sweep(), range(1, int(claim.given["until"]) + 1)))


@claims("*.peak_layer")
def test_peak(claim, evidence):
    claim.check(by_layer(evidence.layer_sweep(), "plain_auroc"))


@claims("*.gap_below_spread")
def test_the_gap_never_reaches_the_spread(claim, evidence):
    ratios = by_layer(evidence.geometry(), "dprime_mass_mean")
    claim.check({f"layer {layer}": 1 - ratio for layer, ratio in ratios.items()})


@claims("*.collapse_last_two")
def test_the_spread_collapses_only_at_the_top(claim, evidence):
    geometry = evidence.geometry()
    dprime = by_layer(geometry, "dprime_mass_mean")
    below, top = geometry.layers[1:-2], geometry.layers[-2:]
    edge = below[-1]
    before = spread(geometry, edge)
    earlier_fall = largest(spread(geometry, layer) for layer in below) - before
    earlier_gain = largest(dprime[upper] - dprime[lower] for lower, upper in pairwise(below))
    claim.check(
        {f"the spread at layer {layer}": before - spread(geometry, layer) - earlier_fall for layer in top}
        | {f"d' at layer {layer}": dprime[layer] - dprime[edge] - earlier_gain for layer in top}
    )


@claims("truth.whitened.clears_null.counterfact")
def test_whitening_clears_the_null(claim, evidence):
    layers = claim.layer, published_layer(claim.model, claim.dataset)
    claim.check(above_null(evidence.layer_sweep(), layers, "whitened"))


@claims("*.always_null")
def test_the_plain_probe_never_does(claim, evidence):
    sweep = evidence.layer_sweep()
    claim.check(inside_null(sweep, sweep.layers[1:]))
