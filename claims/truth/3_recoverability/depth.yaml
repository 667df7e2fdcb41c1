section: "Truth Directions: Introduction"
kind: ordering
evidence: [measured, recorded]
model: pythia-2.8b
claims:
  - dataset: cities
    claims:
      # Gap and spread both drift a little before the turn, so the turn is where the gap sets a new high.
      - id: truth.depth.cities.turn_layer
        says: On cities the gap passes its early high at layer 11, not 10, and grows as the spread shrinks up to 14
        published: "11"
        experiment: geometry
        layer: 11
        given: {until: 14}

      - experiment: layer_sweep
        claims:
          - id: truth.depth.cities.clear_from
            says: The plain probe beats its null on cities at every layer from 14 up
            published: "14"
            layer: 14

          - id: truth.depth.cities.early_null
            section: "Truth Directions: Regime of recoverability"
            says: The plain probe is inside its null on cities in the early layers, read as those before the turn at 11
            published: <= null
            given: {until: 10}

          - id: truth.depth.cities.peak_layer
            section: "Truth Directions: Regime of recoverability"
            says: The layer at which the plain AUROC on cities is highest
            kind: layer
            published: "29"
            discrepancy:
              observed: "28"
              evidence: [recorded]  # layers 27 to 30 are within 0.003, so another run may peak at any of them
              cause: >-
                The author's sweep has 0.975 at layer 28, above the 0.973 that is printed for layer 29. What peaks
                at 29 is the margin over the null, by which that layer was selected.

  - dataset: counterfact_true_false
    claims:
      - experiment: geometry
        claims:
          - id: truth.depth.counterfact.gap_below_spread
            says: The class gap of counterfact is smaller than its spread at every layer
            published: gap < spread

          - id: truth.depth.counterfact.collapse_last_two
            says: >-
              On counterfact the spread falls further after layer 30 than from its peak to there, and d' gains more
              than in any earlier step
            published: last 2 layers

      - experiment: layer_sweep
        claims:
          - id: truth.whitened.clears_null.counterfact
            says: The whitened probe beats the null on counterfact at the steered layer, 28, and at the selected one
            published: "> null"
            layer: 28

          - section: "Truth Directions: A causal test of the mass-mean direction"
            claims:
              - id: truth.decode.counterfact.always_null
                says: The plain probe is inside its null on counterfact at every layer
                published: <= null
              - says: Held-out $column on counterfact at layer $layer
                kind: value
                layer: 28
                claims:
                  - {id: truth.decode.counterfact.auroc.L28, column: plain_auroc, published: "0.502"}
                  - {id: truth.decode.counterfact.null.L28, column: null_auroc_p95, published: "0.560"}
