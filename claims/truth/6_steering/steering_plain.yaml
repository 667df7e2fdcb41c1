# A is the odd part of the response, at h = 1 unless h is named. To clear the null, the seed mean needs p < 0.05.
section: "Truth Directions: A causal test of the mass-mean direction"
evidence: [measured, recorded]
model: pythia-2.8b
dataset: counterfact_true_false
part: L28
claims:
  - experiment: [steering, steering_null]
    claims:
      - says: The plain push on counterfact at $part clears the null on the side of the false completion
        kind: ordering
        published: wrong-signed, p < 0.05
        claims:
          - {id: truth.steer.plain.wrong_sign.L28}
          - {id: truth.steer.plain.wrong_sign.L16, part: L16}

      - id: truth.steer.plain.other_layers.counterfact
        section: "Truth Directions: Steering without a rogue dimension"
        says: At the other four depths, the plain push on counterfact clears the null on neither side
        kind: ordering
        published: inside the null
        experiment: [steering, steering_null, steering_summary]
        part: [L8, L12, L20, L24]

      - says: Null standard deviations from zero to the median plain A on counterfact at layer 28
        published: "2.5"
        claims:
          - {id: truth.steer.plain.sigmas}
          - {id: truth.steer.plain.sigmas.derived, evidence: [derived]}

      - id: truth.steer.plain.positive_inside
        says: No seed of the plain push on counterfact at layer 28 clears the null on the side of the true completion
        kind: ordering
        published: inside the null

      - section: "Truth Directions: Methods in detail"
        claims:
          - id: truth.steer.plain.chi.p_median
            says: Rank p of the seed-median plain chi on counterfact at layer 28, among the null's slopes
            published: "0.018"
            discrepancy:
              observed: "0.1025"
              cause: >-
                In the author's own draws, 41 of the 400 slopes are at or below the median, -0.0165, so it is not
                significant. Where the printed p comes from is unknown.
          - id: truth.steer.plain.chi.p_mean
            says: Rank p of the seed-mean plain chi on counterfact at layer 28, among the null's slopes
            published: "0.060"
            discrepancy:
              observed: "0.180"
              cause: >-
                In the author's own draws, 72 of the 400 slopes are at or below the mean. Where the printed p comes
                from is unknown.
          - says: The printed p is a whole number of draws out of 400
            kind: equality
            evidence: [derived]
            claims:
              - {id: truth.steer.plain.chi.p_median.derived, published: "0.018"}
              - {id: truth.steer.plain.chi.p_mean.derived, published: "0.060"}

  - experiment: steering
    claims:
      - id: truth.steer.plain.chi.L28
        says: Seed-median chi of the plain push on counterfact at layer 28
        published: "-0.017"
      - id: truth.steer.plain.A.median.L28
        section: "Truth Directions: Discussion"
        says: Seed-median A of the plain push on counterfact at layer 28
        published: "-0.031"
      - id: truth.steer.plain.turns_back
        says: The median plain A on counterfact at layer 28 is nearer to zero at h = 4 than at h = 2
        kind: ordering
        published: back toward zero
      - id: truth.steer.plain.turns_back.derived
        says: The printed chi is nearer to zero than the printed A(1), so the response falls short of a line
        kind: ordering
        published: a diluted summary
        evidence: [derived]
      - says: Seeds in which the plain A on counterfact at layer 28 is positive
        published: "2"
        claims:
          - {id: truth.steer.plain.positive_seeds}
          - {id: truth.steer.plain.positive_seeds.derived, evidence: [derived]}

  - section: "Truth Directions: The rogue dimension"
    claims:
      - id: truth.steer.plain.negative_seeds
        says: Seeds in which the plain A on counterfact at layer 28 is negative
        published: "8"
        experiment: steering
      - id: truth.steer.plain.negative_two_layers
        says: The median plain A on counterfact is negative at layers 16 and 28
        kind: ordering
        published: negative at 2 layers
        experiment: steering
        part: [L16, L28]

      # The post does not say how it summarises this sweep. Its four values are means over three seeds.
      - experiment: steering_arms
        claims:
          - says: Three-seed mean A of the $direction push of one full-sample gap, on counterfact at $part
            claims:
              - {id: truth.steer.v1.A.L28, at: {direction: v1}, published: "-0.033"}
              - {id: truth.steer.v1.A.L20, at: {direction: v1}, part: L20, published: "-0.0165"}
              - {id: truth.steer.plain.A.L20, at: {direction: plain}, part: L20, published: "-0.0159"}
              - id: truth.steer.plain.A.L28
                at: {direction: plain}
                published: "-0.028"
                discrepancy:
                  observed: "-0.02747"
                  cause: >-
                    The author's three seeds average -0.02747, which rounds to -0.027. Rounding it first to
                    -0.0275 would give the printed value.
          - id: truth.steer.plain.A.L28.derived
            says: The plain A that the printed alignment makes of the responses along the top axis and without it
            published: "-0.028"
            evidence: [derived]
          - says: Distance between the mean A along the top axis and the plain one, on counterfact at layer 20
            kind: at_most
            published: "0.001"
            part: L20
            claims:
              - {id: truth.steer.v1.agree.L20}
              - {id: truth.steer.v1.agree.L20.derived, evidence: [derived]}
          - id: truth.steer.v1.tracks
            says: At all six depths of counterfact, the mean A along the top axis is within 0.01 of the plain one
            kind: ordering
            published: a few thousandths
            part: [L8, L12, L16, L20, L24, L28]

  - section: "Truth Directions: The scale of an intervention"
    experiment: steering_null
    claims:
      - id: truth.steer.null_widens
        says: The null's standard deviation on counterfact at layer 28 grows with each step of h
        kind: ordering
        published: widens
      - id: truth.steer.generic_even
        says: The mean A of random pushes is zero within sampling error, as a push and its negative are as likely
        kind: equality
        published: near zero
        by_construction: true
      - id: truth.steer.norm_matched
        section: "Truth Directions: Methods in detail"
        says: On counterfact at layer 28, each seed's probes are pushed about as far as the random directions
        kind: equality
        published: norm-matched
        experiment: [steering, geometry]
        discrepancy:
          observed: "10.45"
          cause: >-
            The author's code pushes the null by the class gap of the full sample, 7.63, and each seed's probes by
            that of its training half, which runs from 1.01 to 18.08.
