from steeraudit.plugin import claims


@claims("author.*")
def test_stored_value(claim, evidence):
    claim.check(evidence.cell())
