section: "Truth Directions: The origin of the rogue dimension"
evidence: [measured, recorded]
experiment: massive
model: pythia-2.8b
dataset: counterfact_true_false
claims:
  - section: "Truth Directions: The rogue dimension"
    claims:
      - says: The largest coordinate mean over the median one, on $dataset at layer $layer
        column: mean_ratio
        claims:
          - {id: truth.massive.mean_ratio.counterfact.L8, layer: 8, published: "1446"}
          - {id: truth.massive.mean_ratio.cities.L28, dataset: cities, layer: 28, published: "563"}

      - id: truth.massive.same_top_coord
        says: The largest coordinate of counterfact at layer 8 is also that of cities at layer 28
        kind: equality
        published: same coordinate
        dataset: [counterfact_true_false, cities]

  - id: truth.massive.coordinate
    says: The index of the largest coordinate on counterfact at layer 8
    layer: 8
    column: top_coordinate
    published: "1793"

  # How many there are. Of several layers and both datasets, the count that is furthest off is reported.
  - dataset: [counterfact_true_false, cities]
    claims:
      - says: The number of massive coordinates on counterfact and on cities at layer $layer
        claims:
          - {id: truth.massive.count.L3, layer: 3, published: "3"}
          - {id: truth.massive.count.L20, layer: 20, published: "7"}
          - {id: truth.massive.count.L21, layer: 21, published: "9"}
          - {id: truth.massive.count.L30, layer: 30, published: "5"}

      - says: The number of massive coordinates on counterfact and on cities, at every layer of a span
        claims:
          - {id: truth.massive.count.L8_16, given: {first: 8, last: 16}, published: "4"}
          - {id: truth.massive.count.L22_29, given: {first: 22, last: 29}, published: "8"}
          - {id: truth.massive.count.L31_32, given: {first: 31, last: 32}, published: "0"}

      - kind: equality
        claims:
          - id: truth.massive.count_grows
            says: On neither dataset does the number of massive coordinates fall between layers 3 and 21
            published: grows with depth
            given: {first: 3, last: 21}
          - id: truth.massive.same_count
            says: Counterfact and cities have equally many massive coordinates at each layer
            published: same count
          - id: truth.massive.same_coords
            says: At each layer, no coordinate is massive on just one of counterfact and cities
            published: same coordinates

  # The rule, and the second way to state a coordinate's size.
  - section: "Truth Directions: Methods in detail"
    claims:
      - evidence: [derived]
        claims:
          - id: truth.massive.threshold.absolute
            says: The size that the median of a massive coordinate must exceed
            published: "100"
          - id: truth.massive.threshold.relative
            says: The multiple of the median magnitude that it must also exceed
            published: "100"
          - id: truth.massive.threshold.drop
            says: The share of that median by which a dropper departs from it
            published: "0.5"

      - says: The largest coordinate median over the median magnitude, on $dataset at layer $layer
        column: median_ratio
        claims:
          - {id: truth.massive.median_ratio.L8, layer: 8, published: "1456"}
          - dataset: cities
            layer: 28
            published: "560"
            claims:
              - {id: truth.massive.median_ratio.L28}
              - id: truth.massive.median_ratio.L28.derived
                says: The ratio of medians at layer 28 is that of cities, as it is within the stated 1% of its ratio of means
                evidence: [derived]

      - kind: range
        claims:
          - id: truth.massive.median_ratio.early
            says: The ratio of medians on counterfact at layers 8, 12, 16 and 20
            given: {first: 8, last: 20}
            published: 1456 to 1693
          - id: truth.massive.median_ratio.late
            says: The ratio of medians on counterfact at layers 24 and 28
            given: {first: 24, last: 28}
            published: 564 to 587

      - says: How far the ratios of means and of medians differ, on counterfact at layer 8 and cities at layer 28
        kind: at_most
        published: 1%
        hedged: true
        dataset: [counterfact_true_false, cities]
        claims:
          - {id: truth.massive.conventions_agree}
          - {id: truth.massive.conventions_agree.derived, evidence: [derived]}

      - published: same set from 100 to 1000
        claims:
          - id: truth.massive.threshold_insensitive
            says: A relative threshold of 1000 flags every statement that 100 does, at the six layers from 8 to 28
            kind: equality
            discrepancy:
              observed: "-11"
              cause: >-
                The post puts the largest coordinate at 564 to 587 times the median at layers 24 to 28. A higher
                threshold finds no massive coordinate there, and so flags none of the eleven. This value follows
                from the printed ratios, and has not been measured.
          - id: truth.massive.threshold_insensitive.derived
            says: The printed ratios of medians exceed 1000, as they must for that threshold to flag anything
            evidence: [derived]
            kind: ordering
            discrepancy:
              observed: "-436"
              cause: >-
                The sentence before gives 564 to 587 at layers 24 to 28, and says that 1000 stops firing there.
                The flagged set can stay the same only for thresholds up to 564.
