from claims.readouts import margin, margins_by_layer
from claims.truth.decoding import at_selected_layers
from steeraudit.experiments.protocol import published_layer
from steeraudit.ledger.quantity import about, carry, smallest
from steeraudit.plugin import claims
from steeraudit.stats.scores import gaussian_auroc


def exceeding(values, higher, lower):
    return {f"{a} over {b}": values[a] - values[b] for a in higher for b in lower}


def others(values, *names):
    return [name for name in values if name not in names]


@claims("*.plain", "*.dprime", "*.whitened", "*.null", "*.whitened.rounded*")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("*.layer")
def test_selected_layer(claim, evidence):
    claim.check(margins_by_layer(evidence.layer_sweep()))


@claims("truth.sweep.companies.gauss_auroc")
def test_gaussian_value(claim, evidence):
    dprime = evidence.layer_sweep().loc[claim.layer, "plain_dprime"]
    claim.check(carry(gaussian_auroc, dprime))


@claims("*.plain.derived", "stress.gaussian_link.*")
def test_gaussian_link(claim, evidence):
    sweep, layer = evidence.layer_sweep(), published_layer(claim.model, claim.dataset)
    gaussian = carry(gaussian_auroc, sweep.loc[layer, "plain_dprime"])
    claim.check({"printed minus Gaussian": about(sweep.loc[layer, "plain_auroc"] - 0.5, gaussian - 0.5)})


@claims("truth.sweep.single_frame_clear*")
def test_single_frames_clear_the_null(claim, evidence):
    claim.check(at_selected_layers(evidence, margin))


@claims("truth.sweep.translation_margin*")
def test_translations_clear_it_as_widely(claim, evidence):
    margins = at_selected_layers(evidence, margin)
    translations = "sp_en_trans", "neg_sp_en_trans"
    narrowest = smallest(margins[name] for name in others(margins, *translations))
    claim.check({f"{name} over the narrowest": margins[name] - narrowest for name in translations})


@claims("truth.sweep.companies_gap_rank*")
def test_whitening_gain_of_companies(claim, evidence):
    def gain(sweep, layer):
        return sweep.loc[layer, "whitened_auroc"] - sweep.loc[layer, "plain_auroc"]

    gains = at_selected_layers(evidence, gain)
    first, second = "counterfact_true_false", "companies_true_false"
    claim.check(exceeding(gains, [first], [second]) | exceeding(gains, [second], others(gains, first, second)))


@claims("truth.sweep.companies.largest_departure*")
def test_companies_is_least_gaussian(claim, evidence):
    def departure(sweep, layer):
        return abs(sweep.loc[layer, "plain_auroc"] - carry(gaussian_auroc, sweep.loc[layer, "plain_dprime"]))

    departures = at_selected_layers(evidence, departure)
    claim.check(exceeding(departures, ["companies_true_false"], others(departures, "companies_true_false")))


@claims("truth.sweep.free_form_bottom*")
def test_free_form_sets_rank_last(claim, evidence):
    dprimes = at_selected_layers(evidence, "plain_dprime")
    free_form = "common_claim_true_false", "counterfact_true_false"
    claim.check(
        exceeding(dprimes, others(dprimes, *free_form, "companies_true_false"), free_form)
        | exceeding(dprimes, ["companies_true_false"], ["counterfact_true_false"])
    )
