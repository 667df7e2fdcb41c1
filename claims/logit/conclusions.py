"""The post's conclusions, as questions that any model's tables can answer.

Each is named as the last word of its claims' ids, and gives what ``claim.check`` takes.
"""

from itertools import combinations, permutations

from claims.logit.runs import UNSTEERED, Runs
from steeraudit.experiments.logit.groups import PILOT_SIZES, PROMPTS, blends, tops
from steeraudit.ledger.comparisons import clearest_lead, lead, no_lead
from steeraudit.stats.contrast import NORMALIZATIONS

FULL = "top200"
SMALL = tops(1, 5, 10, 20, 50)
PARTIAL_BLENDS = blends(200, 0, 25, 50, 75)
PROJECTION = "top200_l100"


def window(evidence):
    runs = Runs(evidence)
    return runs.above(runs.steered)


def onset(evidence):
    runs = Runs(evidence)
    return runs.above(tops(150)) | runs.not_above(tops(*(k for k in PILOT_SIZES if k < 150)))


def persists(evidence):
    return Runs(evidence).above(tops(300))


def dilution(evidence):
    return Runs(evidence).above(tops(300), tops(500))


def max_alignment(evidence):
    table = evidence.offset_geometry()
    return {arm: table.loc[FULL, "cosine"] - table.loc[arm, "cosine"] for arm in tops(150, 250)}


def no_unique_optimum(evidence):
    runs = Runs(evidence)
    return runs.above([FULL]) | runs.not_above([FULL], max(tops(150, 250), key=lambda arm: runs[arm].sum()))


def nonzero_residual(evidence):
    return {arm: 1 - evidence.offset_geometry().loc[arm, "r_row"] for arm in PARTIAL_BLENDS}


def some_transport(evidence):
    return Runs(evidence).above(PARTIAL_BLENDS)


def projection_fails(evidence):
    runs = Runs(evidence)
    return runs.above(PARTIAL_BLENDS, [PROJECTION]) | runs.not_above([PROJECTION])


def rate_range(evidence):
    runs = Runs(evidence)
    return [runs.sampled(arm).count() for arm in PARTIAL_BLENDS]


def nonmonotone(evidence):
    runs = Runs(evidence)
    pairs = [(runs[inner], runs[outer]) for outer, inner in combinations(PARTIAL_BLENDS, 2)]
    return {"some blend above one that is further out of row(W)": clearest_lead(pairs)}


def normalization(evidence):
    return Runs(evidence).like([f"{name}_top200" for name in NORMALIZATIONS if name != "perz"], "perz_top200")


def forcing(evidence):
    lex, sem = (Runs(evidence, column="hit", probe=probe) for probe in ("lex", "sem"))
    return {
        "boosted words rise": lead(lex[FULL], lex[UNSTEERED]),
        "related words do not": no_lead(sem[FULL], sem[UNSTEERED]),
    }


def barely_changes(evidence):
    rebuilt = Runs(evidence, "adaptive", "cosine").sampled("dyn_self").median()
    return [evidence.other_ranking().loc["z_top200", "cosine"], rebuilt]


def no_help(evidence):
    runs = Runs(evidence)
    return runs.above([FULL]) | runs.not_above(["z_top200", "dyn_self"], FULL)


def effect(evidence):
    return Runs(evidence).above([FULL])


def no_single_coordinate(evidence):
    return Runs(evidence).above(["minus_largest"])


def largest_not_driving(evidence):
    runs = Runs(evidence)
    return runs.above([FULL], SMALL) | runs.not_above(SMALL)


def identity_matters(evidence):
    factorial = Runs(evidence, "factorial").above(["perz_top200"], ["rand200", "magmatch200"])
    return factorial | Runs(evidence, "ablation").above([FULL], ["rand50"])


def magnitudes_matter(evidence):
    """Test D's shuffle is left out: it shuffles the top 50, which the post says fail in any order."""
    return Runs(evidence).above(["perz_top200"], ["shuffle200", "equal200"])


def depends(evidence):
    """On the reference's gain over the unsteered arm, as baselines differ between concepts anyway."""
    concepts = evidence.claim.datasets
    cells = {(c, p): Runs(evidence, dataset=c, prompt=p) for c in concepts for p in PROMPTS}
    gains = {cell: runs[FULL] - runs[UNSTEERED] for cell, runs in cells.items()}
    by_concept = [(gains[a, p], gains[b, p]) for a, b in permutations(concepts, 2) for p in PROMPTS]
    by_prompt = [(gains[c, a], gains[c, b]) for a, b in permutations(PROMPTS, 2) for c in concepts]
    return {"on the concept": clearest_lead(by_concept), "on the prompt": clearest_lead(by_prompt)}
