"""The sampled tables, as arms that share their seeds."""

from steeraudit.experiments import EXPERIMENTS
from steeraudit.ledger.comparisons import alike, lead, no_lead
from steeraudit.ledger.sampled import Sampled

UNSTEERED = "none"


class Runs:
    """``runs[arm]`` has one value a seed. The experiment, column, probe and prompt default to the claim's."""

    def __init__(self, evidence, experiment=None, column=None, dataset=None, **at):
        claim = evidence.claim
        experiment = experiment or claim.experiments[0]
        self._table = evidence.table(experiment, dataset=dataset)
        self._start = [(claim.at | at)[name] for name in EXPERIMENTS[experiment].index[:-2]]
        self._column = column or claim.column or "transport"
        self.settings = evidence.settings(experiment, dataset=dataset)
        self.steered = [arm for arm in self.settings.arms if arm != UNSTEERED]

    def __getitem__(self, arm):
        return self._table.by_seed(*self._start, arm, column=self._column, seeds=self.settings.seeds)

    def sampled(self, arm, score=lambda values: values):
        """For a count or a median."""
        unsteered = None if arm == UNSTEERED else score(self[UNSTEERED])
        return Sampled(score(self[arm]), unsteered, self.settings.post_seeds)

    def above(self, arms, others=(UNSTEERED,)):
        """Margins that each of ``arms`` leads each of ``others``."""
        return {f"{a} above {b}": lead(self[a], self[b]) for a in arms for b in others}

    def not_above(self, arms, other=UNSTEERED):
        """Margins that none of ``arms`` leads ``other``."""
        return {f"{arm} not above {other}": no_lead(self[arm], self[other]) for arm in arms}

    def like(self, arms, other):
        """Differences, for an equality."""
        return {f"{arm} minus {other}": alike(self[arm], self[other], self[UNSTEERED]) for arm in arms}


def sampled_cell(evidence):
    """The arm that the claim's own fields name."""
    return Runs(evidence).sampled(evidence.claim.at["arm"])


def answer(questions, evidence):
    """What the function of the module ``questions`` gives, that the claim's id ends with."""
    return getattr(questions, evidence.claim.id.rpartition(".")[2])(evidence)
