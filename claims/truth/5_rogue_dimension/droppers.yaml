section: "Truth Directions: The origin of the rogue dimension"
evidence: [measured, recorded]
experiment: massive
model: pythia-2.8b
dataset: counterfact_true_false
claims:
  # A dropper is a statement that lacks a massive activation. "Every layer" is read as 3 to 30, since
  # the post finds no massive coordinate outside them.
  - id: truth.massive.droppers
    says: The number of droppers on counterfact, at each layer from 3 to 30
    published: "11"

  - id: truth.massive.same_droppers
    says: The droppers are the same statements at each layer from 3 to 30
    kind: equality
    published: same set

  - id: truth.massive.two_routes
    says: The droppers are the statements that lie far out along the top axis, at the six layers from 8 to 28
    kind: equality
    published: same set

  - id: truth.massive.cities.no_droppers
    says: The most droppers that cities has at any layer of $model
    dataset: cities
    published: "0"

  - id: truth.massive.gap_from_droppers
    says: Deleting the droppers takes away more than half of the class gap, at each layer from 3 to 30
    kind: ordering
    published: most of the gap

  # A massive coordinate as two levels.
  - id: truth.massive.two_point.formula
    says: The variance of a coordinate with two levels
    evidence: [derived]
    kind: equality
    published: p(1-p)(a-b)^2
    by_construction: true

  - id: truth.massive.two_point.share
    says: The share of the top eigenvalue that the two levels predict, at the six layers from 8 to 28
    kind: range
    published: 97% to 99%

  - layer: 8
    claims:
      - id: truth.massive.two_point.share.derived
        says: The sum and the eigenvalue that are printed for layer 8 give a share within that range
        evidence: [derived]
        kind: equality
        published: within 97% to 99%

      - says: The statements that keep the massive activation at layer 8
        published: "1187"
        claims:
          - {id: truth.massive.majority}
          - {id: truth.massive.majority.derived, evidence: [derived]}

      - says: The droppers as a fraction of the sample at layer 8
        kind: text
        published: 11/1198
        claims:
          - {id: truth.massive.droppers.fraction}
          - {id: truth.massive.droppers.fraction.derived, evidence: [derived]}

      - says: The $column of the largest coordinate at layer 8
        claims:
          - {id: truth.massive.majority.mean, column: majority_mean, published: "1076.3"}
          - {id: truth.massive.majority.sd, column: majority_sd, published: "2.7"}
          - {id: truth.massive.droppers.mean, column: dropper_mean, published: "38.4"}
          - {id: truth.massive.droppers.sd, column: dropper_sd, published: "2.1"}

      - says: The variance that its two levels predict for that coordinate
        published: "9800"
        claims:
          - {id: truth.massive.two_point.predicted, column: two_point_top}
          - {id: truth.massive.two_point.predicted.derived, evidence: [derived]}

      - id: truth.massive.two_point.measured
        says: The variance of that coordinate, read as within the classes
        column: variance_top
        published: "9788"

      - id: truth.massive.two_point.measured.derived
        says: >-
          That variance is below the total that the printed levels give, by no more than centring each class
          could remove
        evidence: [derived]
        kind: ordering
        published: "9788"

      - id: truth.massive.two_point.sum
        says: The predicted variances of the massive coordinates at layer 8, summed
        column: two_point_sum
        published: "11,271"

      - id: truth.massive.lambda1.L8
        says: The top within-class eigenvalue at layer 8
        column: lambda1
        published: "11,413"

      - id: truth.massive.v1_span.L8
        says: The squared weight of the top axis on the massive coordinates at layer 8
        column: v1_on_massive
        published: 98.6%

      - id: truth.massive.v1_indicator
        says: Position along the top axis at layer 8 has a squared correlation of about 1 with being a dropper
        kind: equality
        published: within a few percent

  # Who they are.
  - section: "Truth Directions: Identification and removal of the eleven outlier statements"
    layer: 8
    claims:
      - id: truth.massive.droppers.both_labels
        says: Some droppers are true and some are false
        kind: ordering
        published: both labels

      - id: truth.massive.droppers.length
        says: The median dropper is between the 5th and 95th percentiles of the sample's token counts
        kind: ordering
        published: inside the bulk

      - kind: equality
        published: all
        claims:
          - id: truth.massive.droppers.period
            says: Every dropper ends in a period
            column: n_droppers_ending_in_period
          - id: stress.droppers.earlier_period
            beside: truth.massive.droppers.period
            says: Every dropper also has a period before its last, which would be what sets them apart
            column: n_droppers_with_earlier_period
