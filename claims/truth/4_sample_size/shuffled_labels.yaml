section: "Truth Directions: Dimensional slack and sample size"
evidence: [measured, recorded]
dataset: counterfact_true_false
claims:
  # One point of the per-dataset sweep.
  - experiment: shuffled_by_dataset
    model: pythia-2.8b
    at: {variant: all, N: 100}
    claims:
      - says: Mean in-sample AUROC of $model under shuffled labels on 100 rows of counterfact
        claims:
          - {id: truth.shuffled.auroc.N100, published: "0.825"}
          - id: truth.shuffled.auroc.N100.rounded
            published: "0.83"
            discrepancy:
              observed: "0.8248"
              cause: The author's 0.8248 is 0.82 to two digits. The 0.83 is what rounding the printed 0.825 again gives.
          - {id: truth.shuffled.auroc.N100.rounded.derived, published: "0.83", evidence: [derived]}

      - id: truth.shuffled.auroc.N100.sd
        says: The standard deviation of that AUROC over the permutations
        published: "0.067"
        column: excess_sd

      - id: truth.shuffled.true_close.N100
        says: On 100 rows, shuffled labels get about the in-sample excess over 0.5 that true labels get
        kind: equality
        published: shuffled ~ true

      - id: truth.shuffled.permutations
        says: Permutations at each size of the per-dataset sweep
        published: "16"
        evidence: [derived]

  # The pooled law, excess = a (N / 2d)^b.
  - experiment: shuffled_pooled
    model: [pythia-70m, pythia-410m, pythia-1.4b, pythia-2.8b]
    claims:
      - says: The amplitude a of the law fitted to the positive excesses of all four models
        claims:
          - {id: truth.shuffled.a, published: "0.0456"}
          - {id: truth.shuffled.a.rounded, published: "0.046"}
          - {id: truth.shuffled.a.rounded.derived, published: "0.046", evidence: [derived]}

      - says: The exponent b of the law fitted to the positive excesses of all four models
        claims:
          - {id: truth.shuffled.b, published: "-0.497"}
          - {id: truth.shuffled.b.rounded, published: "-0.50"}
          - {id: truth.shuffled.b.rounded.derived, published: "-0.50", evidence: [derived]}

      - id: truth.shuffled.n_small
        says: The smallest sample of the pooled sweep
        published: "100"
        evidence: [derived]

      - id: truth.shuffled.n_max
        says: The largest sample of the pooled sweep, which is the whole file, to the nearest thousand
        published: "32e3"  # printed as 32,000
        model: pythia-70m

      - id: truth.shuffled.70m_overlap
        says: At every N, the true and shuffled AUROC of $model differ by under two standard errors, as two chance scores would
        kind: equality
        published: true ~ shuffled
        model: pythia-70m

      - section: "Truth Directions: Methods in detail"
        claims:
          - id: truth.shuffled.points
            says: Pairs of a model and a size in the pooled sweep
            published: "36"
            evidence: [derived]

          - id: truth.shuffled.dropped
            says: Sizes at which $model has a negative excess, which the fit leaves out
            published: "3"
            model: pythia-70m

          - id: truth.shuffled.dropped.no_others
            says: The three larger models have a positive excess at every size
            kind: ordering
            published: "> 0"
            model: [pythia-410m, pythia-1.4b, pythia-2.8b]

  # The estimator itself.
  - dataset: []
    kind: equality
    claims:
      - id: truth.shuffled.two_parameters
        says: The mass-mean direction is fixed by two parameters, taken to be the two class means of d numbers each
        published: 2 parameters
        evidence: [derived]
        by_construction: true

      - id: truth.shuffled.held_out_half
        says: A direction fitted to shuffled labels scores chance on held-out rows
        published: 1/2
        evidence: [simulated]
        by_construction: true

      - id: truth.shuffled.exponent_theory
        says: At a fixed width, the in-sample excess on Gaussian noise falls as the inverse square root of N
        published: -1/2
        evidence: [simulated]
