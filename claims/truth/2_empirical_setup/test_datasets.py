from math import log
from statistics import median

from steeraudit.data.statements import sample_rows
from steeraudit.plugin import claims


def samples(claim, evidence):
    """The labels of the rows that the sweep keeps, by dataset."""
    cap = evidence.settings("layer_sweep").cap
    files = {name: evidence.dataset(name)["label"].to_numpy() == 1 for name in claim.datasets}
    return {name: labels[sample_rows(labels, cap)] for name, labels in files.items()}


def balanced_size(labels):
    return 2 * min(labels.sum(), (~labels).sum())


@claims("truth.data.n")
def test_balanced_rows_in_the_main_tier(claim, evidence):
    claim.check(min(map(balanced_size, samples(claim, evidence).values())))


@claims("truth.data.same_n")
def test_main_tier_samples_are_alike(claim, evidence):
    kept = samples(claim, evidence)
    longest = max(map(len, kept.values()))
    claim.check({name: balanced_size(labels) - longest for name, labels in kept.items()})


@claims("truth.data.smallest_member")
def test_smallest_file_once_balanced(claim, evidence):
    smallest = min(map(evidence.dataset, claim.datasets), key=len)
    claim.check(balanced_size(smallest["label"] == 1))


@claims("truth.data.typical_n")
def test_typical_sample(claim, evidence):
    claim.check(median(map(len, samples(claim, evidence).values())))


@claims("truth.data.n.*")
def test_rows_in_the_file(claim, evidence):
    claim.check(len(evidence.dataset(claim.dataset)))


@claims("truth.data.example.cities")
def test_worked_example_of_cities(claim, evidence):
    rows = evidence.dataset(claim.dataset)
    claim.check(", ".join(rows["country"][(rows["city"] == "Krasnodar") & (rows["label"] == 1)]))


@claims("truth.data.example.counterfact")
def test_worked_example_of_counterfact(claim, evidence):
    rows = evidence.dataset(claim.dataset)
    true_first = rows[rows["subject"] == ".NET Framework"].sort_values("label", ascending=False)
    claim.check(" against ".join(true_first["target"]))


@claims("truth.data.no_completions")
def test_files_have_no_other_columns(claim, evidence):
    claim.check(", ".join(dict.fromkeys(column for name in claim.datasets for column in evidence.dataset(name))))


@claims("truth.data.likely_classes")
def test_classes_of_likely_fit_their_ranks(claim, evidence):
    rows = evidence.dataset(claim.dataset)  # it has log probabilities, and no ranks
    unlikely, likely = (rows["likelihood"][rows["label"] == label] for label in (0, 1))
    claim.check({"below 1/100": log(1 / 100) - unlikely.max(), "below the likely": likely.median() - unlikely.max()})
