from claims.logit import controls
from claims.logit.printed import ablation_count
from claims.logit.runs import answer
from steeraudit.experiments import EXPERIMENTS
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
    needed = seeds_for_power(min(evidence.printed_count(f"logit.k.K{k}.transport").rate for k in (150, 200, 250)))
    groups = [name for name, experiment in EXPERIMENTS.items() if experiment.sampled]
    claim.check({f"seeds to spare in {name}": evidence.settings(name).seeds - needed for name in groups})
