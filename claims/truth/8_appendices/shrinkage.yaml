section: "Truth Directions: Methods in detail"
evidence: [measured, recorded]
experiment: shrinkage_cv
model: pythia-2.8b
dataset: counterfact_true_false
claims:
  # Less shrinkage in place of deleting the droppers.
  - section: "Truth Directions: Identification and removal of the eleven outlier statements"
    claims:
      - id: truth.shrink.rho_lw
        says: The Ledoit-Wolf intensity on counterfact at layer 16
        layer: 16
        column: rho_ledoit_wolf
        published: "0.137"

      - experiment: shrinkage_sweep
        claims:
          - id: truth.shrink.rho_small
            says: The least intensity of the sweep
            evidence: [derived]
            published: "1e-4"
          - id: truth.shrink.dprime.small_rho.L16
            says: Held-out whitened d' on counterfact at layer 16, at that intensity
            layer: 16
            at: {rho: 0.0001}
            column: whitened_dprime
            published: "0.530"

      - kind: ordering
        published: most of the effect
        experiment: [shrinkage_sweep, outlier_check]
        claims:
          - id: truth.shrink.reproduces_deletion
            says: From layer 8 to 20, the best intensity adds over half of the d' that deleting the droppers adds
          - id: truth.shrink.reproduces_deletion.derived
            says: At layer 16, the least intensity adds over half of the d' that deleting the droppers adds
            evidence: [derived]
            layer: 16

      # Read as being about the directions after the first. The stress check applies it to the top axis,
      # which the inverse still downweights about 16,000-fold.
      - published: barely downweights
        experiment: [shrinkage_cv, geometry]
        claims:
          - id: truth.shrink.barely_downweights
            says: From layer 8 to 20, the isotropic term of the shrunk covariance outweighs its mean variance off the top axis
            kind: ordering
          - id: truth.shrink.barely_downweights.derived
            says: The isotropic term outweighs even the variance that is printed as off the top axis at layer 28
            evidence: [derived]
            kind: ordering
          - id: stress.barely_downweights.top_axis
            beside: truth.shrink.barely_downweights
            says: From layer 8 to 20, the inverse weights a direction with no variance about as it does the top axis
            kind: equality

  # Ledoit and Wolf's intensity is not the best one for d'.
  - id: truth.shrink.rho_lw.every_layer
    says: The Ledoit-Wolf intensity on counterfact, at each of the six layers from 8 to 28
    published: "0.137"
    hedged: true

  - id: truth.shrink.smaller_is_better
    says: At each of those layers, some lesser intensity gives a higher held-out d'
    kind: ordering
    published: larger at some smaller intensity
    experiment: [shrinkage_sweep, shrinkage_cv]

  # Choosing it by cross-validation.
  - evidence: [derived]
    claims:
      - {id: truth.shrink.cv.folds, says: The folds of the cross-validation, published: "5"}
      - {id: truth.shrink.cv.fold_size, says: The rows that one fold scores, published: "120", hedged: true}

  - id: truth.shrink.lw.cities.L28
    says: Held-out whitened d' on cities at layer 28, at the Ledoit-Wolf intensity
    dataset: cities
    layer: 28
    column: whitened_dprime_ledoit_wolf
    published: "3.68"

  - says: Held-out whitened d' on $dataset at layer $layer, at the cross-validated intensity
    column: whitened_dprime_cv
    claims:
      - {id: truth.shrink.cv.L16, layer: 16, published: "0.530"}
      - {id: truth.shrink.cv.L28, layer: 28, published: "0.441"}
      - id: truth.shrink.cv.cities.L28
        dataset: cities
        layer: 28
        published: "4.39"
        discrepancy:
          observed: "4.385"
          cause: >-
            The author's stored value is 4.3847, which rounds to 4.38. Rounding it twice, through 4.385, would
            give the printed figure.

  - id: truth.shrink.cv.cities_more_modest
    says: Cross-validation multiplies d' by less on cities at layer 28 than on counterfact at 16, its larger quoted gain
    kind: ordering
    published: more modestly
    dataset: [counterfact_true_false, cities]

  - says: At layer $layer, cross-validation picks the greatest intensity of the grid, and its d' is below the null
    kind: ordering
    published: opposite end of the grid, < null
    claims:
      - {id: truth.shrink.cv.fails.L8, layer: 8}
      - {id: truth.shrink.cv.fails.L12, layer: 12}
