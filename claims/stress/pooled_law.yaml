section: Stress checks on the pooled law
claims:
  - id: stress.pooled_law.without_70m
    beside: truth.shuffled.b
    says: The pooled exponent without pythia-70m, whose points are within noise of chance
    published: "-0.50"
    evidence: [measured, recorded]
    experiment: shuffled_pooled
    model: [pythia-410m, pythia-1.4b, pythia-2.8b]
    dataset: counterfact_true_false
