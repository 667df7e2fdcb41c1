section: "Truth Directions: The rogue dimension"
evidence: [measured, recorded]
experiment: geometry
model: pythia-2.8b
claims:
  # The diagnosis.
  - dataset: counterfact_true_false
    layer: 28
    claims:
      - id: truth.rogue.alignment.counterfact.L28
        says: Cosine of the mass-mean direction with the top within-class axis on counterfact at layer 28
        column: cos_theta_v1
        published: "0.994"
      - id: truth.rogue.eig_ratio.counterfact.L28
        says: First over second within-class eigenvalue on counterfact at layer 28
        column: lambda1_over_lambda2
        published: "535"
      - id: truth.rogue.pr.counterfact.L28
        says: The participation ratio on counterfact at layer 28 is about 1
        kind: equality
        published: "1"
        hedged: true
      - id: truth.rogue.off_axis
        says: Share of the within-class variance that is off the top axis on counterfact at layer 28
        published: 2%

  # How far the top axis is a single coordinate.
  - says: Mass of the top axis on its largest coordinate, on $dataset at layer $layer
    dataset: counterfact_true_false
    column: v1_top_coordinate
    claims:
      - {id: truth.rogue.v1_top_coord.L8, layer: 8, published: 86%}
      - {id: truth.rogue.v1_top_coord.L28, layer: 28, published: 37%}
      - {id: truth.rogue.v1_top_coord.cities.L28, dataset: cities, layer: 28, kind: at_most, published: 0.5%}
      - id: truth.rogue.v1_top_coord.L8.derived
        says: The printed variance of the largest coordinate at layer 8 over the printed top eigenvalue
        evidence: [derived]
        published: 86%
      - id: truth.rogue.v1_top5.L28
        says: Mass of the top axis on its five largest coordinates, on counterfact at layer 28
        layer: 28
        column: v1_top_five
        published: 90%

  # On cities the gap outgrows the noise.
  - dataset: cities
    claims:
      - says: In-sample $column on cities at layer $layer
        claims:
          - {id: truth.rogue.top_share.cities.L8, layer: 8, column: lambda1_over_trace, published: "0.723"}
          - {id: truth.rogue.alignment.cities.L8, layer: 8, column: cos_theta_v1, published: "0.914"}
          - {id: truth.rogue.dprime.cities.L8, layer: 8, column: dprime_mass_mean, published: "0.11"}
          - section: "Truth Directions: A corrected linear estimator"
            layer: 28
            claims:
              - {id: truth.rogue.pr.cities.L28, column: participation_ratio, published: "29.7"}
              - {id: truth.rogue.alignment.cities.L28, column: cos_theta_v1, published: "0.159"}
      - id: truth.rogue.cities.unlocks
        says: >-
          From layer 16 up, cities has alignment below 0.8, more gap and d' than at layer 8,
          and a spread within a factor of ten of 1
        kind: ordering
        published: alignment fades, spread of order 1
      - id: truth.rogue.cities.never
        section: "Truth Directions: The origin of the rogue dimension"
        says: At no layer is the participation ratio on cities within 0.05 of 1
        kind: ordering
        published: no rogue dimension

  # On counterfact the spread collapses.
  - dataset: counterfact_true_false
    claims:
      - says: Norm of the class gap on counterfact at layer $layer
        column: class_gap
        claims:
          - {id: truth.rogue.gap.L30, layer: 30, published: "6.41"}
          - {id: truth.rogue.gap.L31, layer: 31, published: "1.99"}
      - says: Within-class spread along the mass-mean direction on counterfact at layer $layer
        claims:
          - {id: truth.rogue.spread.L30, layer: 30, published: "70.3"}
          - {id: truth.rogue.spread.L31, layer: 31, published: "9.5"}
      - section: "Truth Directions: The origin of the rogue dimension"
        says: Share of the class gap on counterfact that is lost from layer 30 to layer 31
        published: 70%
        hedged: true
        claims:
          - {id: truth.rogue.gap_drop}
          - {id: truth.rogue.gap_drop.derived, evidence: [derived]}
      - kind: ordering
        claims:
          - id: truth.rogue.counterfact.locked_until
            says: Alignment on counterfact is above 0.8 from layer 8 through layer 30, and below it afterwards
            published: "30"
          - id: truth.rogue.dprime_rises.last_two
            says: In-sample d' on counterfact is higher in the last two layers than anywhere from 8 to 30
            published: last 2 layers
          - says: In-sample d' on counterfact rises from layer 30 to layer 31
            published: rises
            claims:
              - {id: truth.rogue.dprime_rises.L31}
              - {id: truth.rogue.dprime_rises.L31.derived, evidence: [derived]}
          - id: truth.rogue.gone.L31
            section: "Truth Directions: The origin of the rogue dimension"
            says: >-
              The top axis loses more of its variance share at layer 31 than at any other,
              and from there the participation ratio is not within 0.05 of 1
            published: no rogue dimension
          - id: truth.rogue.stronger_early
            section: "Truth Directions: A corrected linear estimator"
            says: Layers 8 to 16 have a lower participation ratio and a higher eigenvalue ratio than layer 28
            published: stronger than at 28

  # The two side by side.
  - dataset: [counterfact_true_false, cities]
    claims:
      - says: Class gap of counterfact over that of cities at layer $layer
        claims:
          - {id: truth.rogue.gap_ratio.L8, layer: 8, published: "47"}
          - {id: truth.rogue.gap_ratio.L28, layer: 28, published: "2.4"}
      - says: Spread of counterfact over that of cities at layer $layer
        claims:
          - {id: truth.rogue.spread_ratio.L8, layer: 8, published: "59"}
          - {id: truth.rogue.spread_ratio.L28, layer: 28, published: "83"}
      - says: At layer 8 counterfact has a lower in-sample d' than cities
        layer: 8
        kind: ordering
        published: counterfact < cities
        claims:
          - {id: truth.rogue.dprime_order.L8}
          - {id: truth.rogue.dprime_order.L8.derived, evidence: [derived]}
      - says: In-sample d' of cities over that of counterfact at layer 28
        layer: 28
        published: "35"
        claims:
          - {id: truth.rogue.dprime_ratio.L28}
          - {id: truth.rogue.dprime_ratio.L28.derived, evidence: [derived]}
