section: "Truth Directions: Identification and removal of the eleven outlier statements"
evidence: [measured, recorded]
experiment: outlier_check
model: pythia-2.8b
dataset: counterfact_true_false
claims:
  # The table. Droppers leave the training half only, so one null serves both columns.
  - says: Held-out whitened d' on counterfact at layer $layer, fitted to every training row
    at: {regime: all}
    column: whitened_dprime
    claims:
      - {id: truth.outlier.all.L8, layer: 8, published: "0.010"}
      - {id: truth.outlier.all.L12, layer: 12, published: "0.015"}
      - {id: truth.outlier.all.L16, layer: 16, published: "0.031"}
      - {id: truth.outlier.all.L20, layer: 20, published: "0.005"}
      - {id: truth.outlier.all.L24, layer: 24, published: "0.063"}
      - {id: truth.outlier.all.L28, layer: 28, published: "0.384"}

  - says: Held-out whitened d' on counterfact at layer $layer, fitted without the droppers
    at: {regime: clean_train}
    column: whitened_dprime
    claims:
      - {id: truth.outlier.clean.L8, layer: 8, published: "0.129"}
      - {id: truth.outlier.clean.L12, layer: 12, published: "0.162"}
      - {id: truth.outlier.clean.L16, layer: 16, published: "0.163"}
      - {id: truth.outlier.clean.L20, layer: 20, published: "0.385"}
      - {id: truth.outlier.clean.L24, layer: 24, published: "0.136"}
      - {id: truth.outlier.clean.L28, layer: 28, published: "0.385"}

  - says: The 95th percentile of d' over random directions on counterfact at layer $layer
    at: {regime: all}
    column: null_dprime_p95
    claims:
      - {id: truth.outlier.null.L8, layer: 8, published: "0.094"}
      - {id: truth.outlier.null.L12, layer: 12, published: "0.092"}
      - {id: truth.outlier.null.L16, layer: 16, published: "0.095"}
      - {id: truth.outlier.null.L20, layer: 20, published: "0.097"}
      - {id: truth.outlier.null.L24, layer: 24, published: "0.132"}
      - {id: truth.outlier.null.L28, layer: 28, published: "0.128"}

  # The spectrum of all the rows that remain.
  - layer: 28
    at: {regime: clean_both}
    claims:
      - id: truth.outlier.eig_ratio.clean.L28
        says: First over second within-class eigenvalue at layer 28, without the droppers
        column: lambda1_over_lambda2
        published: "1.1"
      - id: truth.outlier.alignment.clean.L28
        says: Cosine of the mass-mean direction with the top axis at layer 28, without the droppers
        column: cos_theta_v1
        published: "0.063"

  # What the text says about the table.
  - says: At layer 28 the whitened d' is about the same with and without the droppers in training
    kind: equality
    published: unchanged
    layer: 28
    claims:
      - {id: truth.outlier.whitened_unchanged.L28}
      - {id: truth.outlier.whitened_unchanged.L28.derived, evidence: [derived]}

  - kind: equality
    published: essentially unchanged
    claims:
      - id: truth.outlier.plain_direction_unchanged
        says: >-
          Removal leaves the mass-mean probe about as it was at early and middle depth (layers 8 to 24),
          judged by held-out d' as the table judges the whitened one
      - id: stress.plain_direction_unchanged.cosine
        beside: truth.outlier.plain_direction_unchanged
        says: Read as a vector, the mass-mean direction keeps a cosine of about 1 with itself at those layers

  - says: From layer 8 to 20, the whitened d' without the droppers as a multiple of the null
    kind: range
    published: 1.4 to 4
    claims:
      - {id: truth.outlier.lift}
      - {id: truth.outlier.lift.derived, evidence: [derived]}

  - kind: ordering
    claims:
      - id: truth.outlier.plain_inside_null
        says: The plain d' is below its null at all six layers, whether droppers leave neither half, one or both
        published: "< null"

      - says: With the droppers left in, the whitened d' is below its null from layer 8 to 20
        published: "< null"
        claims:
          - {id: truth.outlier.whitened_inside_null}
          - {id: truth.outlier.whitened_inside_null.derived, evidence: [derived]}

      - says: The share of the cleaned d' that whitening alone gets is higher at layer 24 than before, and lower than at 28
        published: between the two regimes
        layer: 24
        claims:
          - {id: truth.outlier.between.L24}
          - {id: truth.outlier.between.L24.derived, evidence: [derived]}
