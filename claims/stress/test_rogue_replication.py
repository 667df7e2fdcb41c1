from claims.truth.spectra import capture, dominance
from steeraudit.plugin import claims


@claims("stress.rogue_70m.signature")
def test_the_signature_is_there(claim, evidence):
    table = evidence.geometry()
    claim.check({"participation ratio": dominance(table, claim.layer), "alignment": capture(table, claim.layer)})


@claims("stress.rogue_70m.droppers")
def test_as_many_statements_are_flagged(claim, evidence):
    claim.check(evidence.cell())


@claims("stress.rogue_70m.earlier_period")
def test_each_has_an_earlier_period(claim, evidence):
    claim.check({"droppers without one": evidence.massive().loc[claim.layer, "n_droppers"] - evidence.cell()})


@claims("stress.rogue_70m.deletion")
def test_deleting_them_frees_the_probe(claim, evidence):
    claim.check({"alignment below 0.8": -capture(evidence.outlier_check(), (claim.layer, "clean_both"))})
