from steeraudit.plugin import claims


@claims("truth.ext.*", "truth.theory.softsign")
def test_not_checkable(claim):
    """The ledger says why."""
