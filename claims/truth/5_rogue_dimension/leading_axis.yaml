# Decoding along the leading axis, and without it. The post does not say that these AUROCs are means over
# splits; the author's files do. The null and the whitened probe are the sweep's, on the first split.
evidence: [measured, recorded]
experiment: direction_scores
model: pythia-2.8b
dataset: counterfact_true_false
claims:
  - section: "Truth Directions: The origin of the rogue dimension"
    layer: 28
    at: {seeds: 0-2}
    claims:
      - says: Held-out $column on counterfact at layer 28, as a mean of three splits
        claims:
          - {id: truth.decode.v1.auroc.L28, column: v1_auroc, published: "0.511"}
          - {id: truth.decode.plain.auroc.rogue_sweep.L28, column: plain_auroc, published: "0.514"}

      - section: "Truth Directions: A corrected linear estimator"
        says: The plain probe's three-split AUROC on counterfact at layer 28, to two digits
        column: plain_auroc
        published: "0.51"
        claims:
          - {id: truth.decode.plain.auroc.rounded.L28}
          - {id: truth.decode.plain.auroc.rounded.L28.derived, evidence: [derived]}

      - says: The leading axis and the plain probe are both inside the null on counterfact at layer 28
        kind: ordering
        published: <= null
        experiment: [direction_scores, layer_sweep]
        claims:
          - {id: truth.decode.v1.inside_null}
          - {id: truth.decode.v1.inside_null.derived, evidence: [derived]}

  - section: "Truth Directions: The rogue dimension"
    claims:
      - says: AUROC on $dataset at layer $layer with the leading axis projected out, as a mean of ten splits
        claims:
          - {id: truth.decode.perp.auroc.L28, layer: 28, published: "0.568"}
          - {id: truth.decode.perp.cities.L12, dataset: cities, layer: 12, published: "0.919"}
          - section: "Truth Directions: A corrected linear estimator"
            layer: 28
            published: "0.57"
            claims:
              - {id: truth.decode.perp.auroc.rounded.L28}
              - {id: truth.decode.perp.auroc.rounded.L28.derived, evidence: [derived]}

      - experiment: [direction_scores, layer_sweep]
        claims:
          - id: truth.decode.perp.chance
            says: Up to layer 24 the projected direction is at chance on counterfact, read as inside the null
            kind: ordering
            published: at chance
            layer: 24

          - published: projected ~ whitened
            dataset: [cities, counterfact_true_false]
            layer: 28
            claims:
              - id: truth.decode.perp.tracks_whitened
                says: Both corrections beat the null where the post looks, on cities from layer 12 and counterfact at 28
                kind: ordering
              # In the author's files they part on cities at layer 8 (0.53 and 0.71) and on counterfact (0.57 and 0.62).
              - id: stress.projected_equals_whitened
                beside: truth.decode.perp.tracks_whitened
                says: They exceed chance by about as much, at six depths on cities and at layer 28 on counterfact
                kind: equality

  # The curve is not monotone: in the author's files it is highest with 8 components removed.
  - id: truth.super.companies.rising
    section: "Truth Directions: Results on the full twelve-dataset benchmark"
    says: Plain d' on companies is higher with any number of leading components removed than with none
    kind: ordering
    published: rising
    experiment: superposition
    dataset: companies_true_false
