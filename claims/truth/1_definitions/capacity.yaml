section: "Truth Directions: Separability, capacity and readout"
evidence: [derived]
claims:
  - kind: equality
    claims:
      - {id: truth.cover.fraction_small_n, says: Cover's separable share at N = d for each Pythia width, published: near 1}
      - {id: truth.cover.fraction_capacity, says: Cover's separable share at N = 2d for each Pythia width, published: 1/2}

  - kind: ordering
    published: N <= 2d
    claims:
      - id: truth.cover.below_capacity
        says: A main-tier set is within Cover's capacity on every Pythia model
        given: {share_of_rows: 1}
        discrepancy:
          observed: "-174"
          cause: >-
            The post's N is 1198 and pythia-70m has 2d = 1024, where a share of 2e-7 of the labelings is separable.
            The statement holds for the three wider models, and for the training half on all four.
      - id: stress.capacity.training_half
        says: The training half of a main-tier set is within Cover's capacity on every Pythia model
        given: {share_of_rows: 0.5}
        beside: truth.cover.below_capacity
