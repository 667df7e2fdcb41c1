# An overlap is a cosine with g, the mean gradient of the score. It is resolved if its interval excludes zero.
# The top axis v1 is signed to point along the class gap, and perp is the post's second axis, e2.
section: "Truth Directions: Susceptibility and the score gradient"
evidence: [measured, recorded]
experiment: gradient
model: pythia-2.8b
dataset: counterfact_true_false
part: L$layer
layer: 28
claims:
  - says: Overlap of the $direction direction on $dataset at layer $layer
    column: cosine
    claims:
      - {id: truth.grad.v1.L28, at: {direction: v1}, published: "-0.008"}
      - at: {direction: whitened}
        claims:
          - {id: truth.grad.whitened.L20, layer: 20, published: "+0.049"}
          - {id: truth.grad.whitened.L24, layer: 24, published: "+0.060"}
          - {id: truth.grad.whitened.L28, published: "+0.064"}
      - at: {direction: perp}
        claims:
          - {id: truth.grad.e2.L8, layer: 8, published: "-0.062"}
          - {id: truth.grad.e2.L24, layer: 24, published: "+0.053"}
          - {id: truth.grad.e2.L28, published: "+0.069"}
      - at: {direction: plain}
        dataset: cities
        claims:
          - {id: truth.grad.cities.plain.L20, layer: 20, published: "-0.038"}
          - {id: truth.grad.cities.plain.L28, published: "+0.051"}

  - says: Bootstrap interval of the overlap of the $direction direction on $dataset at layer $layer
    kind: range
    claims:
      - {id: truth.grad.v1.L28.ci, at: {direction: v1}, published: -0.044 to +0.032}
      - {id: truth.grad.e2.L8.ci, at: {direction: perp}, layer: 8, published: -0.076 to -0.037}
      - at: {direction: whitened}
        claims:
          - {id: truth.grad.whitened.L20.ci, layer: 20, published: +0.025 to +0.064}
          - {id: truth.grad.whitened.L24.ci, layer: 24, published: +0.030 to +0.073}
          - {id: truth.grad.whitened.L28.ci, published: +0.031 to +0.079}
      - at: {direction: plain}
        dataset: cities
        claims:
          - {id: truth.grad.cities.plain.L20.ci, layer: 20, published: -0.044 to -0.030}
          - {id: truth.grad.cities.plain.L28.ci, published: +0.039 to +0.060}

  - says: The chi that g predicts for the $direction direction on $dataset at layer $layer
    column: predicted_chi
    claims:
      - at: {direction: perp}
        claims:
          - {id: truth.grad.e2.predicted.L8, layer: 8, published: "-0.16"}
          - {id: truth.grad.e2.predicted.L24, layer: 24, published: "+0.050"}
          - {id: truth.grad.e2.predicted.L28, published: "+0.055"}
      - section: "Truth Directions: Methods in detail"
        at: {direction: plain}
        claims:
          - {id: truth.grad.cities.predicted.L28, dataset: cities, published: "+0.041"}
          - {id: truth.grad.plain.predicted.L28, published: "-0.000"}
          - {id: truth.grad.plain.predicted.L28.derived, published: "-0.000", evidence: [derived]}

  # The signs of overlaps.
  - kind: ordering
    claims:
      - says: The interval of the $direction overlap on $dataset at layer $layer contains zero
        published: consistent with zero
        claims:
          - {id: truth.grad.plain.L24, at: {direction: plain}, layer: 24}
          - {id: truth.grad.plain.L28, at: {direction: plain}}
      - id: truth.grad.plain.L20
        says: The plain overlap on counterfact at layer 20 is resolved and negative
        published: negative
        layer: 20
      - says: The $direction overlap on $dataset is negative or unresolved
        claims:
          - {id: truth.grad.cities.whitened.L28, at: {direction: whitened}, dataset: cities, published: not positive}
          - {id: truth.grad.e2.early, at: {direction: perp}, part: [L8, L12, L16], published: negative or unresolved}

  # Overlaps against steering.
  - id: truth.grad.sign_predicts
    says: >-
      At layer 28, only the whitened probe on counterfact and only the plain one on cities clear the null on the right
      side, and only they have a resolved positive overlap
    kind: ordering
    published: steers correctly if it overlaps g
    experiment: [gradient, steering, steering_null]
    dataset: [counterfact_true_false, cities]
  # At the other depths the push is inside the null, and has no sign to explain. A stress check covers all six.
  - id: truth.grad.v1_sets_sign
    says: At layers 16 and 28 of counterfact, where the plain push is significant, its median A has the sign of v1 . g
    kind: ordering
    published: set by v1 . g
    experiment: [gradient, steering]
    part: [L16, L28]
  - part: [L8, L12, L16, L20, L24, L28]
    claims:
      - id: truth.grad.perp.sign_all_layers
        says: Depths of counterfact at which the median projected A has the sign of its overlap
        published: "6"
        experiment: [gradient, steering_arms]
      - id: truth.grad.perp.resolved_significant
        says: Wherever the projected overlap on counterfact is resolved, the push clears the null on that side
        kind: equality
        published: significant where resolved
        experiment: [gradient, steering_arms, steering_null, steering_summary]
        discrepancy:
          observed: "1"
          cause: >-
            Layer 12 is an exception. The author's interval there, -0.0314 to -0.0002, only just excludes zero, and
            the push has p = 0.34.
  - kind: ordering
    published: beyond first order
    claims:
      - id: truth.grad.v1.not_linear
        says: The mean A along v1 at layer 28 is below what the low end of its interval predicts for a push that long
        experiment: [gradient, steering_arms, geometry]
      - id: stress.not_linear.same_seed
        beside: truth.grad.v1.not_linear
        says: The same for seed 0 alone, whose split and pairs the gradient and its interval are of
        experiment: [gradient, steering_arms, geometry]
      - id: truth.grad.v1.not_linear.derived
        says: The printed A along v1 is below what the low end of its printed interval predicts
        evidence: [derived]
        discrepancy:
          observed: "-0.002"
          cause: >-
            At the scale of the printed predictions, the interval allows a linear response of -0.035, which covers
            the printed -0.033. That push was in fact shorter (7.63, not 9.33), which puts the three-seed mean
            beyond the interval; but the interval is of seed 0, whose own A of -0.022 is inside it.

  - section: "Truth Directions: Methods in detail"
    claims:
      - experiment: [gradient, steering]
        claims:
          - says: How far the predicted plain chi on cities at layer 28 is from the measured one
            published: 3%
            hedged: true
            dataset: cities
            claims:
              - {id: truth.grad.cities.agreement}
              - {id: truth.grad.cities.agreement.derived, evidence: [derived]}
          # The prediction is zero to three decimals, so the ratio itself has no stable value.
          - says: The measured plain chi on counterfact at layer 28 is at least ten times the predicted one
            kind: ordering
            published: an order of magnitude
            claims:
              - {id: truth.grad.plain.disagreement}
              - {id: truth.grad.plain.disagreement.derived, evidence: [derived]}

      - dataset: [counterfact_true_false, cities]
        part: [L20, L24, L28]
        claims:
          - id: truth.grad.plane.main_cells
            says: Share of the norm of g in the plane of v1 and perp, over the four cells with the larger null
            kind: range
            published: 3% to 7%
          - id: truth.grad.plane.twice_chance
            says: Those of the four at which the share is at least twice a random plane's
            published: "3"
          - id: truth.grad.plane.all_cells
            says: Share of the norm of g in the plane of v1 and perp, over all twelve cells
            kind: range
            published: 2% to 8%
            part: [L8, L12, L16, L20, L24, L28]
      - evidence: [derived]
        claims:
          - id: truth.grad.plane.main_cells.derived
            says: The top of that range, from the two overlaps printed for counterfact at layer 28
            published: 7%
          - id: truth.grad.plane.chance
            says: The root-mean-square share of a vector's norm in a random plane, at the printed width
            published: "0.028"
