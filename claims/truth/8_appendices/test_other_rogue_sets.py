from claims.truth.spectra import capture, dominance
from steeraudit.ledger.quantity import count_positive, smallest
from steeraudit.plugin import claims

LOCKED = 24, 28
ESCAPED = 31


def geometries(claim, evidence):
    return {name: evidence.geometry(claim.model, name) for name in claim.datasets}


def while_locked(claim, evidence, column):
    return [geometry.loc[layer, column] for geometry in geometries(claim, evidence).values() for layer in LOCKED]


@claims("truth.extra.companies.*", "truth.extra.common_claim.*")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("truth.extra.conj.*")
def test_conjunctions_never_lock(claim, evidence):
    claim.check([evidence.geometry().loc[layer, claim.column] for layer in (*LOCKED, ESCAPED)])


@claims("truth.extra.rogue_sets")
def test_number_of_sets_with_the_signature(claim, evidence):
    def signature(geometry):
        return smallest(margin(geometry, layer) for margin in (dominance, capture) for layer in LOCKED)

    claim.check(count_positive(map(signature, geometries(claim, evidence).values())))


@claims("truth.rogue.others.pr*")
def test_one_axis_dominates(claim, evidence):
    claim.check([ratio - 1 for ratio in while_locked(claim, evidence, "participation_ratio")])


@claims("truth.rogue.others.alignment*")
def test_mass_mean_lies_along_it(claim, evidence):
    claim.check(while_locked(claim, evidence, "cos_theta_v1"))


@claims("truth.rogue.others.escape*")
def test_both_sets_escape(claim, evidence):
    claim.check(
        {
            f"{margin.__name__} on {name}": -margin(geometry, ESCAPED)
            for name, geometry in geometries(claim, evidence).items()
            for margin in (dominance, capture)
        }
    )


@claims("truth.rogue.others.gap_grows")
def test_they_escape_by_a_larger_gap(claim, evidence):
    claim.check(
        {
            name: geometry.loc[ESCAPED, "class_gap"] - geometry.loc[LOCKED[-1], "class_gap"]
            for name, geometry in geometries(claim, evidence).items()
        }
    )
