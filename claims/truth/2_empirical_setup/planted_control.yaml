# The simulation replays the author's draws, so its values carry no sampling error. The bounds on its misses
# describe that one run, and other draws need not meet them.
section: "Truth Directions: Empirical setup"
claims:
  - evidence: [derived]
    claims:
      - {id: truth.planted.dprime, says: The d' that the control plants, published: "1"}
      - {id: truth.planted.reps, says: Repetitions of each cell of the control, published: "20"}
      - {id: truth.planted.ratio_grid, says: Dimensions to a training row over the control's cells, kind: range, published: 0.2 to 14}

  - evidence: [simulated, recorded]
    experiment: planted
    claims:
      - at: {d: 2560, N: 1198}
        claims:
          - {id: truth.planted.in_sample, says: In-sample d' of the control, column: insample_mean, published: "4.2"}
          - {id: truth.planted.held_out, says: Held-out d' of the control, column: heldout_mean, published: "0.24"}
          - id: truth.planted.sd
            says: Standard deviation of the control's held-out d' over repetitions
            column: heldout_sd
            published: "0.08"
            hedged: true
          - id: truth.planted.overlap
            section: "Truth Directions: Dimensional slack and sample size"
            says: Cosine of the control's fitted direction with the planted one
            column: cos_mean
            published: "0.24"

      - says: The share by which $column misses its law, over the control's cells
        claims:
          - {id: truth.planted.law.in_sample, column: insample_mean, kind: at_most, published: 2%}
          - {id: truth.planted.law.overlap, column: cos_mean, kind: at_most, published: 4%}
          - {id: truth.planted.law.held_out, column: heldout_mean, kind: range, published: -11% to +16%}

      - kind: ordering
        claims:
          - id: truth.planted.within_two_se
            says: Each cell's held-out d' is within two of its own standard errors of the law
            published: < 2 standard errors
          - id: truth.planted.attenuated
            says: In every cell, held-out d' is below the planted one and in-sample d' is above it
            published: held out < true < in sample

  - evidence: [derived]
    experiment: planted
    claims:
      - id: truth.planted.in_sample.derived
        says: The in-sample law at the printed d and N, allowing the 2% by which the simulation is said to miss it
        column: insample_mean
        published: "4.2"
      - id: truth.planted.held_out.derived
        says: The held-out law at the printed d and N
        column: heldout_mean
        published: "0.24"
      - id: truth.planted.overlap.derived
        section: "Truth Directions: Dimensional slack and sample size"
        says: The law of the cosine at the printed d and N
        column: cos_mean
        published: "0.24"
      - id: truth.planted.sd.derived
        says: The sampling error of a small d' on n held-out rows, 2 / sqrt(n)
        published: "0.08"
        hedged: true
      - id: truth.planted.se
        says: The standard error that the printed deviation and repetitions give
        published: "0.02"
        hedged: true
      - id: truth.planted.widest_worst
        says: By the held-out law, each wider Pythia model keeps less of the true d'
        kind: ordering
        published: largest for the widest
