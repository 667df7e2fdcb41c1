# A claim's datasets are the sources, on which directions are fitted. A row of a source's table is a target.
section: "Truth Directions: Regime of recoverability"
evidence: [measured, recorded]
experiment: transfer
model: pythia-2.8b
claims:
  # The diagonal. Its derived checks read the table of the twelve datasets.
  - says: The plain AUROC of each of the four single-frame sets on itself
    kind: range
    published: 0.93 to 0.98
    dataset: [cities, neg_cities, larger_than, smaller_than]
    claims:
      - {id: truth.transfer.diag.single_frame}
      - {id: truth.transfer.diag.single_frame.derived, evidence: [derived], experiment: layer_sweep}

  - says: The plain AUROC of counterfact on itself
    published: "0.55"
    dataset: counterfact_true_false
    column: plain_auroc
    claims:
      - {id: truth.transfer.diag.counterfact, at: {target: counterfact_true_false}}
      - {id: truth.transfer.diag.counterfact.derived, evidence: [derived], experiment: layer_sweep, layer: 31}

  - column: plain_auroc
    claims:
      - id: truth.transfer.cities.neg_cities
        says: The AUROC of the cities direction on its negation
        published: "0.08"
        dataset: cities
        at: {target: neg_cities}
      - id: truth.transfer.larger_than.smaller_than
        says: The AUROC of the larger_than direction on smaller_than
        published: "0.07"
        dataset: larger_than
        at: {target: smaller_than}
      - id: truth.transfer.counterfact.cities
        says: The AUROC of the counterfact direction on cities
        published: "0.77"
        dataset: counterfact_true_false
        at: {target: cities}

  # The five sets are not named. Cities has to be one, and counterfact (0.44 in the author's files) cannot be.
  - dataset: neg_cities
    claims:
      - id: truth.transfer.neg_cities.to_cities
        says: The neg_cities direction reads cities below chance
        kind: ordering
        published: < 0.5
      - id: truth.transfer.neg_cities.range
        says: The AUROC of the neg_cities direction on cities, the two compound sets, common_claim and companies
        kind: range
        published: 0.02 to 0.33
      - id: truth.transfer.neg_cities.count
        says: The number of sets on which the neg_cities direction has an AUROC that rounds to 0.33 or less
        published: "5"
        given: {below: 0.335}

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
      - id: truth.transfer.diag.lowest
        says: Of the nine sets, counterfact has the lowest AUROC on itself
        kind: ordering
        published: lowest
      - id: truth.transfer.numeric.range
        says: Transfer either way between the two numeric comparisons and the other seven sets
        kind: range
        published: 0.34 to 0.63

      - says: No other set of the nine has as large a gap as cities, read in units of its noise, as plain d'
        kind: ordering
        published: largest
        experiment: layer_sweep
        discrepancy:
          observed: "-0.10"
          cause: >-
            The sentence speaks of the whole benchmark, and the post's own table gives neg_cities a d' of 3.03
            against 2.93 for cities. Cities does lead the block of six, which is all that the argument needs.
            The raw gaps of most sets are not printed.
        claims:
          - {id: truth.transfer.cities_largest_gap}
          - {id: truth.transfer.cities_largest_gap.derived, evidence: [derived]}

  # The block of six.
  - dataset:
      - cities
      - cities_cities_conj
      - cities_cities_disj
      - common_claim_true_false
      - companies_true_false
      - counterfact_true_false
    claims:
      - id: truth.transfer.block.range
        says: Transfer between any two sets of the block
        kind: range
        published: 0.52 to 0.94
      - id: truth.transfer.block.asymmetric
        says: Within the block, mean transfer varies more from target to target than from source to source
        kind: ordering
        published: target > source
      - id: stress.cities_largest_gap.block
        beside: truth.transfer.cities_largest_gap
        says: Cities has the largest plain d' in the block
        kind: ordering
        published: largest
        experiment: layer_sweep

  - id: truth.transfer.cities_column
    says: The AUROC on cities of the directions of the block's other five sets
    kind: range
    published: 0.77 to 0.94
    dataset:
      - cities_cities_conj
      - cities_cities_disj
      - common_claim_true_false
      - companies_true_false
      - counterfact_true_false
