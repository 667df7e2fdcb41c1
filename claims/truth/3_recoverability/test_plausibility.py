from itertools import pairwise

from claims.readouts import margin, margins_by_layer
from claims.truth.decoding import above_null, folded
from steeraudit.experiments.protocol import MAIN_TIER, published_layer
from steeraudit.plugin import claims

COUNTERFACT = "counterfact_true_false"


def on_likely(evidence, source):
    return evidence.transfer_likely(dataset=source).loc["likely", "plain_auroc"]


def null_for(claim, evidence, source):
    """The null on likely, at the layer where the source's direction is fitted."""
    return evidence.layer_sweep(dataset="likely").loc[published_layer(claim.model, source), "null_auroc_p95"]


@claims("truth.likely.auroc.*", "*.null", "*.in.larger_than", "*.in.cities", "*.in.counterfact")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.readable.L0")
def test_the_embedding_is_readable(claim, evidence):
    claim.check(above_null(evidence.layer_sweep(), [claim.layer]))


@claims("*.peak_auroc_layer")
def test_peak(claim, evidence):
    sweep = evidence.layer_sweep()
    claim.check({layer: sweep.loc[layer, "plain_auroc"] for layer in sweep.layers})


@claims("*.decays")
def test_it_fades_with_depth(claim, evidence):
    sweep = evidence.layer_sweep()
    claim.check(
        {
            f"layer {lower} over {upper}": sweep.loc[lower, "plain_auroc"] - sweep.loc[upper, "plain_auroc"]
            for lower, upper in pairwise((12, 16, 20, 24, 28))
        }
    )


@claims("*.margin_vs_counterfact")
def test_it_is_easier_to_find_than_counterfact(claim, evidence):
    likely, counterfact = (evidence.layer_sweep(dataset=name) for name in claim.datasets)
    wider = margin(likely, claim.layer)
    claim.check({f"over layer {layer}": wider - other for layer, other in margins_by_layer(counterfact).items()})


@claims("*.margin_vs_counterfact.derived")
def test_the_printed_margins_say_so_too(claim, evidence):
    likely, counterfact = (evidence.layer_sweep(dataset=name) for name in claim.datasets)
    widest = margin(counterfact, published_layer(claim.model, COUNTERFACT))
    claim.check({"likely over counterfact": margin(likely, claim.layer) - widest})


@claims("*.in.null_range")
def test_null_at_the_sources_layers(claim, evidence):
    claim.check([null_for(claim, evidence, source) for source in MAIN_TIER])


@claims("*.folded*")
def test_folded_score(claim, evidence):
    claim.check(folded(on_likely(evidence, claim.dataset)))


@claims("*.in.range*")
def test_truth_directions_on_likely(claim, evidence):
    claim.check([on_likely(evidence, source) for source in claim.datasets])


@claims("*.in.largest")
def test_larger_than_reads_it_best(claim, evidence):
    aurocs = {source: on_likely(evidence, source) for source in claim.datasets}
    best = aurocs.pop("larger_than")
    claim.check({f"larger_than over {source}": best - auroc for source, auroc in aurocs.items()})


@claims("*.in.only_counterfact")
def test_only_counterfact_clears_the_null(claim, evidence):
    room = {source: null_for(claim, evidence, source) - folded(on_likely(evidence, source)) for source in MAIN_TIER}
    unfolded = null_for(claim, evidence, COUNTERFACT) - on_likely(evidence, COUNTERFACT)
    claim.check(room | {COUNTERFACT: -room[COUNTERFACT], "counterfact before folding": unfolded})


@claims("*.out.range")
def test_likely_direction_on_truth(claim, evidence):
    scores = evidence.transfer_likely()
    claim.check([scores.loc[target, "plain_auroc"] for target in MAIN_TIER])


@claims("*.cleanest_at_2_8b")
def test_too_loose_to_check(claim):
    """The ledger says why."""
