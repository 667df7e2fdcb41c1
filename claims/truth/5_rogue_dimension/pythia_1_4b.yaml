section: "Truth Directions: The origin of the rogue dimension"
evidence: [measured, recorded]
model: pythia-1.4b
dataset: counterfact_true_false  # the paragraph names no dataset, but continues one on counterfact
claims:
  - experiment: geometry
    claims:
      - id: truth.p14.no_rogue
        says: At no layer of $model is the participation ratio on counterfact within 0.05 of 1
        kind: ordering
        published: no rogue dimension
      - says: In-sample $column of $model on counterfact from layer 3 up
        kind: range
        claims:
          - {id: truth.p14.pr, column: participation_ratio, published: 14 to 35}
          - {id: truth.p14.alignment, column: cos_theta_v1, published: 0.07 to 0.41}

  - experiment: massive
    claims:
      - id: truth.p14.massive_dies
        says: Massive coordinates that are left at the last layer of $model
        layer: 24
        column: n_massive
        published: "0"
      - id: truth.p14.massive_count
        says: Massive coordinates of $model at each of layers 17 to 23
        published: "1"
      - id: truth.p14.droppers
        says: Counterfact statements that drop a massive coordinate of $model at layers 17 to 23
        kind: range
        published: 2 to 4

  - section: "Truth Directions: Identification and removal of the eleven outlier statements"
    claims:
      - id: truth.p14.cities.no_droppers
        says: Cities statements that drop a massive coordinate of $model at any layer
        experiment: massive
        dataset: cities
        kind: at_most
        published: "0"
      - id: truth.p14.droppers.L18
        says: Counterfact statements that drop a massive coordinate of $model at layer 18
        experiment: massive
        layer: 18
        column: n_droppers
        published: "3"
      - layer: 18
        column: lambda1_over_lambda2
        claims:
          - id: truth.p14.eig_ratio.L18
            says: First over second within-class eigenvalue of $model on counterfact at layer 18
            experiment: geometry
            published: "1.5"
          - id: truth.p14.eig_ratio.clean.L18
            says: First over second within-class eigenvalue of $model at layer 18, without the droppers
            experiment: outlier_check
            at: {regime: clean_both}
            published: "1.4"
