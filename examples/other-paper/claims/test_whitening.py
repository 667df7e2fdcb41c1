from steeraudit.plugin import claims


@claims("paper.auroc.*", "paper.participation_ratio")
def test_cell(claim, evidence):
    claim.check(evidence.cell())


@claims("paper.only_whitened_clears")
def test_only_the_whitened_probe_clears_the_null(claim, evidence):
    sweep = evidence.layer_sweep()
    plain, whitened, null = (sweep.loc[claim.layer, c] for c in ("plain_auroc", "whitened_auroc", "null_auroc_p95"))
    claim.check({"whitened over the null": whitened - null, "the null over plain": null - plain})
