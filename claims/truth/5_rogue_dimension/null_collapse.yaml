section: "Truth Directions: The rogue dimension"
claims:
  - id: truth.rogue.null_collapse
    says: When one axis carries the gap and nearly all the noise, the median random direction has about the plain d'
    kind: equality
    published: d'(u) = d'_mm
    hedged: true
    evidence: [simulated]
    given: {top_share: 0.98, alignment: 0.994}

  - evidence: [measured, recorded]
    experiment: layer_sweep
    model: pythia-2.8b
    dataset: counterfact_true_false
    claims:
      - says: Held-out plain d' on counterfact at layer $layer
        column: plain_dprime
        claims:
          - {id: truth.rogue.dprime.L8, layer: 8, published: "0.082"}
          - {id: truth.rogue.dprime.L20, layer: 20, published: "0.081"}
          - {id: truth.rogue.dprime.L24, layer: 24, published: "0.081"}
          - {id: truth.rogue.dprime.L28, layer: 28, published: "0.080"}
          - section: "Truth Directions: Relation to other reports"
            says: Held-out plain d' on counterfact at layer $layer, to two digits
            published: "0.08"
            claims:
              - {id: truth.rogue.dprime.rounded.L16, layer: 16}
              - {id: truth.rogue.dprime.rounded.L28, layer: 28}
              - {id: truth.rogue.dprime.rounded.L28.derived, layer: 28, evidence: [derived]}

      - says: Median d' of random directions on counterfact at layer $layer
        column: null_dprime_p50
        claims:
          - {id: truth.rogue.null_median.L8, layer: 8, published: "0.083"}
          - {id: truth.rogue.null_median.L20, layer: 20, published: "0.081"}
          - {id: truth.rogue.null_median.L24, layer: 24, published: "0.079"}
          - {id: truth.rogue.null_median.L28, layer: 28, published: "0.078"}

      # The post prints both series beside this phrase, so it cannot mean that their third decimals are equal.
      - says: At layers 8, 20, 24 and 28 plain d' and the null's median part only in the third decimal, by under 0.005
        kind: ordering
        published: to the third decimal
        claims:
          - {id: truth.rogue.third_decimal}
          - {id: truth.rogue.third_decimal.derived, evidence: [derived]}

      - id: truth.rogue.inside_null
        says: At layers 8, 20, 24 and 28 plain d' is below the 95th percentile of its null
        kind: ordering
        published: "< null"

      - kind: range
        published: 0.094 to 0.139
        claims:
          - id: truth.rogue.null_p95.range
            says: The 95th percentile of the d' null on counterfact at layers 8, 20, 24 and 28
          - id: truth.rogue.null_p95.range.derived
            says: The same percentiles at the same layers, as the table of outlier removal prints them
            evidence: [derived]
            discrepancy:
              observed: "0.132"
              cause: >-
                The two passages use different sets of 200 random directions: the sweep seeds its null with the
                layer, and the outlier check with 0. The author's tables have both, with 0.115 and 0.132 at
                layer 24, and 0.139 and 0.128 at layer 28. Plain d' is inside either null.

      - id: truth.rogue.more_data
        says: With 3,000 statements plain d' at layer 28 is still below the 95th percentile of its null
        kind: ordering
        published: "< null"
        experiment: large_sample
        layer: 28
