# The post does not print OLMo's best layers. 14 and 15 are the author's stored selections.
section: "Truth Directions: Replication on OLMo-2-1B"
evidence: [measured, recorded]
model: olmo-2-1b
claims:
  - published: "0.33"
    hedged: true
    model: [olmo-2-1b, pythia-2.8b]
    claims:
      - id: truth.olmo.parameter_ratio
        says: OLMo's parameters as a share of those of the largest Pythia, by count
        experiment: model_shape
        dataset: larger_than
      - id: truth.olmo.parameter_ratio.derived
        says: OLMo's parameters as a share of those of the largest Pythia, by the sizes in their names
        evidence: [derived]

  - id: truth.olmo.replicates
    section: "Truth Directions: Introduction"
    says: As on Pythia, the plain probe recovers cities and never counterfact, which the whitened probe recovers
    kind: ordering
    published: as on Pythia
    experiment: layer_sweep
    dataset: [cities, counterfact_true_false]

  - dataset: counterfact_true_false
    claims:
      - experiment: geometry
        claims:
          - id: truth.olmo.counterfact.alignment
            says: Cosine of the mass-mean direction with the leading axis on counterfact, over layers 2 to 16
            kind: range
            published: 0.64 to 0.94
          - id: truth.olmo.counterfact.dprime
            says: In-sample plain d' on counterfact at each of layers 2 to 16
            published: "0.1"
            hedged: true

      - experiment: layer_sweep
        claims:
          - id: truth.olmo.counterfact.never_clears
            says: The plain probe is inside its null on counterfact at every layer of $model
            kind: ordering
            published: <= null
          - says: Held-out $column of $model on counterfact at its best layer
            layer: 14
            claims:
              - {id: truth.olmo.counterfact.plain, column: plain_auroc, published: "0.529"}
              - {id: truth.olmo.counterfact.null, column: null_auroc_p95, published: "0.547"}
              - {id: truth.olmo.counterfact.whitened, column: whitened_auroc, published: "0.647"}

      - experiment: superposition
        column: dprime
        claims:
          - id: truth.olmo.super.before
            says: Plain d' on counterfact with no component removed
            published: "0.07"
            at: {k: "0"}
          - id: truth.olmo.super.after
            says: Plain d' on counterfact with 64 leading components removed, the most that the post tries
            published: "0.31"
            at: {k: "64"}

  - dataset: cities
    claims:
      - experiment: layer_sweep
        layer: 15
        claims:
          - id: truth.olmo.cities.clears
            says: The plain probe beats its null on cities at the best layer of $model
            kind: ordering
            published: "> null"
          - id: truth.olmo.cities.plain
            says: Held-out plain AUROC of $model on cities at its best layer
            published: "0.920"
            column: plain_auroc

      - experiment: geometry
        claims:
          # No layer is named. In the author's files the upper half runs from 0.17 to 0.41, with 0.19 at layer 15.
          - id: truth.olmo.cities.alignment
            says: The level to which the alignment on cities falls, read as its mean over the upper half of the layers
            published: "0.3"
            hedged: true
          - id: truth.olmo.cities.dominant_axis
            section: "Truth Directions: The rogue dimension"
            says: >-
              At every layer one axis has most of the within-class variance of cities, and the alignment with it is
              under the 0.8 by which the post marks a rogue dimension
            kind: ordering
            published: dominant, not aligned
