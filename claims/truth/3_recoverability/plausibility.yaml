section: "Truth Directions: Regime of recoverability"
evidence: [measured, recorded]
model: pythia-2.8b
claims:
  # The depth profile of likely, and its null.
  - experiment: layer_sweep
    dataset: likely
    claims:
      - says: Held-out $column on likely at layer $layer
        claims:
          - {id: truth.likely.auroc.L0, layer: 0, column: plain_auroc, published: "0.700"}
          - {id: truth.likely.auroc.L28, layer: 28, column: plain_auroc, published: "0.657"}
          - {id: truth.likely.in.larger_than.null, layer: 28, column: null_auroc_p95, published: "0.600"}
          - {id: truth.likely.in.counterfact.null, layer: 31, column: null_auroc_p95, published: "0.584"}

      - id: truth.likely.readable.L0
        says: The plain probe beats its null on likely in the embedding
        kind: ordering
        published: "> null"
        layer: 0

      - id: truth.likely.peak_auroc_layer
        says: The layer at which the plain AUROC on likely is highest
        kind: layer
        published: "11"

      - id: truth.likely.decays
        says: The plain AUROC on likely falls over every four layers from 12 to 28
        kind: ordering
        published: decreasing

      # The author's files run from 0.583 to 0.606, which is 0.60 only with the post's hedge.
      - id: truth.likely.in.null_range
        says: The null on likely at the selected layers of the nine truth sets
        kind: range
        published: 0.58 to 0.60
        hedged: true

      - kind: ordering
        published: likely > counterfact
        dataset: [likely, counterfact_true_false]
        layer: 12
        claims:
          - id: truth.likely.margin_vs_counterfact
            says: The margin over the null on likely at layer 12 is wider than on counterfact at any layer
          - id: truth.likely.margin_vs_counterfact.derived
            says: The margin printed for likely is wider than that for counterfact, whose layer was selected by it
            evidence: [derived]

      - id: truth.likely.cleanest_at_2_8b
        says: The depth profiles of truth and plausibility are clearest on the largest Pythia
        published: cleanest
        not_checkable: The post gives no measure of how clean a profile is, and no profile of likely on another model.

  # Transfer. The dataset is the source, and both ends are read at the source's selected layer.
  - experiment: transfer_likely
    claims:
      - says: The AUROC on likely of the direction fitted on $dataset
        at: {target: likely}
        column: plain_auroc
        claims:
          - {id: truth.likely.in.larger_than, dataset: larger_than, published: "0.598"}
          - {id: truth.likely.in.cities, dataset: cities, published: "0.559"}
          - {id: truth.likely.in.counterfact, dataset: counterfact_true_false, published: "0.406"}

      - says: The AUROC on likely of the counterfact direction, with its sign ignored
        published: "0.594"
        dataset: counterfact_true_false
        claims:
          - {id: truth.likely.in.counterfact.folded}
          - {id: truth.likely.in.counterfact.folded.derived, evidence: [derived]}

      - id: truth.likely.in.range.derived
        says: The three AUROCs on likely that are printed, which include both extremes
        kind: range
        published: 0.41 to 0.60
        evidence: [derived]
        dataset: [larger_than, cities, counterfact_true_false]

      - dataset:
          - cities
          - neg_cities
          - larger_than
          - smaller_than
          - cities_cities_conj
          - cities_cities_disj
          - common_claim_true_false
          - companies_true_false
          - counterfact_true_false
        claims:
          - id: truth.likely.in.range
            says: The AUROC on likely of each of the nine truth directions
            kind: range
            published: 0.41 to 0.60
          - id: truth.likely.in.largest
            says: Of the nine truth directions, that of larger_than has the highest AUROC on likely
            kind: ordering
            published: largest

      - id: truth.likely.in.only_counterfact
        says: Of the nine truth directions only that of counterfact beats the null on likely, and only once folded
        kind: ordering
        published: only counterfact > null
        experiment: [transfer_likely, layer_sweep]
        dataset:
          - likely
          - cities
          - neg_cities
          - larger_than
          - smaller_than
          - cities_cities_conj
          - cities_cities_disj
          - common_claim_true_false
          - companies_true_false
          - counterfact_true_false

      - id: truth.likely.out.range
        says: The AUROC of the likely direction on each of the nine truth sets
        kind: range
        published: 0.43 to 0.54
        dataset: likely
