from claims.logit import controls
from claims.logit.printed import ablation_count
from claims.logit.runs import answer
from steeraudit.plugin import claims
from steeraudit.stats.counts import power, seeds_for_power


@claims("*.fisher", "*.paired", "*.corrected", "*.powered")
def test_fresh_seeds(claim, evidence):
    claim.check(answer(controls, evidence))


@claims("*.printed.power")
def test_the_posts_seeds_suffice(claim, evidence):
    steered, unsteered = ablation_count(evidence, "full200"), ablation_count(evidence, "none")
    claim.check(power(steered.rate, unsteered.rate, steered.trials))


@claims("*.printed.our_seeds")
def test_our_seeds_suffice(claim, evidence):
    seeds = evidence.settings("k_window").seeds
    counts = {evidence.printed_count(f"logit.k.K{k}.transport") for k in (150, 200, 250)}
    claim.check({f"seeds to spare at {count}": seeds - seeds_for_power(count.rate) for count in sorted(counts)})
