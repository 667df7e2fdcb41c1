from steeraudit.experiments import EXPERIMENTS
from steeraudit.ledger.quantity import smallest
from steeraudit.models.catalog import MODELS
from steeraudit.plugin import claims
from steeraudit.stats.transport import degeneracy

WORDS = [f"w{i}" for i in range(100)]


def is_degenerate(words):
    return degeneracy(" ".join(words)).is_degenerate


def sizes(settings):
    return [int(arm.removeprefix("top")) for arm in settings.arms if arm.startswith("top")]


@claims("*.dtype")
def test_the_precision(claim):
    claim.check(MODELS["qwen2-1.5b"].author_dtype.replace("float", "f"))


@claims("*.k", "*.alpha", "*.start_step", "*.top_p")
def test_every_group_has_the_setting(claim, evidence):
    field = claim.id.rpartition(".")[2].removesuffix("_step")
    (value,) = {getattr(evidence.settings(name), field) for name, e in EXPERIMENTS.items() if e.sampled}
    claim.check(value)


@claims("*.run_limit")
def test_the_shortest_run_that_is_refused(claim):
    claim.check(min(n for n in range(1, 20) if is_degenerate(["again"] * n + WORDS)))


@claims("*.type_token")
def test_the_highest_variety_that_is_refused(claim):
    claim.check(max(n for n in range(2, 101) if is_degenerate((WORDS[:n] * 50)[:100])) / 100)


@claims("*.rank_origin")
def test_printed_ranks_start_from_zero(claim, evidence):
    claim.check(smallest(evidence.printed(f"logit.k.K{k}.rank") for k in (150, 200, 250)))


@claims("*.seeds*")
def test_the_seeds(claim, evidence):
    claim.check(evidence.settings(claim.experiment).post_seeds)


@claims("*.k_grid")
def test_the_window(claim, evidence):
    claim.check(", ".join(map(str, sizes(evidence.settings("k_window")))))


@claims("*.lambda_grid")
def test_the_blends(claim, evidence):
    claim.check(", ".join(f"{int(arm[-3:]) / 100:.2f}" for arm in evidence.settings("lambda_surface").arms[1:]))


@claims("*.topk_grid")
def test_the_small_sizes(claim, evidence):
    settings = evidence.settings("ablation")
    claim.check("/".join(str(k) for k in sizes(settings) if k < settings.k))


@claims("*.length")
def test_cell(claim, evidence):
    claim.check(evidence.cell())
