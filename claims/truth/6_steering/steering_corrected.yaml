# A is the odd part of the response, at h = 1 unless h is named. To clear the null, the seed mean needs p < 0.05.
section: "Truth Directions: A corrected linear estimator"
evidence: [measured, recorded]
model: pythia-2.8b
dataset: counterfact_true_false
part: L28
claims:
  - at: {direction: whitened}
    experiment: steering
    claims:
      - id: truth.steer.whitened.chi.L28
        says: Seed-median chi of the whitened push on counterfact at layer 28
        published: "+0.030"
      - id: truth.steer.whitened.A.median.L28
        section: "Truth Directions: Discussion"
        says: Seed-median A of the whitened push on counterfact at layer 28
        published: "+0.028"
      # The +0.030 is chi. The post itself gives +0.028 for A, so the two coincide only roughly.
      - id: truth.steer.whitened.A.L28
        says: The median whitened A on counterfact at layer 28 is about equal to its chi
        kind: equality
        published: coincides at +0.030
      - id: truth.steer.whitened.linear
        says: At each h, the median whitened A on counterfact at layer 28 is about h times its chi
        kind: equality
        published: linear
      - id: truth.steer.whitened.monotone
        says: The median whitened A on counterfact at layer 28 grows with each step of h
        kind: ordering
        published: monotone
      - id: truth.steer.whitened.same_size
        says: The median whitened A on counterfact at layer 28 is about as large as the plain one, with the other sign
        kind: equality
        published: about the same size

      - experiment: [steering, steering_null]
        claims:
          - id: truth.steer.whitened.sign.L28
            says: The whitened push on counterfact at layer 28 clears the null on the side of the true completion
            kind: ordering
            published: right-signed, p < 0.05
          - id: truth.steer.whitened.clear_seeds
            says: Seeds in which the whitened push on counterfact at layer 28 clears the null, right-signed
            published: "7"
          - says: Null standard deviations from zero to the median whitened A on counterfact at layer 28
            published: "2"
            claims:
              - {id: truth.steer.whitened.sigmas}
              - {id: truth.steer.whitened.sigmas.derived, evidence: [derived]}
          - id: truth.steer.whitened.inside_null.L8
            section: "Truth Directions: Relation to other reports"
            says: The whitened push on counterfact at layer 8 clears the null on neither side
            kind: ordering
            published: inside the null
            part: L8

  - at: {direction: perp}
    experiment: steering_arms
    claims:
      - says: Seed-median A on counterfact at $part, with the top axis projected out
        claims:
          - {id: truth.steer.perp.A.L28, published: "+0.055"}
          - section: "Truth Directions: Susceptibility and the score gradient"
            claims:
              - {id: truth.steer.perp.A.L24, part: L24, published: "+0.043"}
              - {id: truth.steer.perp.A.L8, part: L8, published: "-0.105"}
      - id: truth.steer.perp.positive_seeds
        says: Seeds in which the projected A on counterfact at layer 28 is positive
        published: "10"

      - experiment: [steering_arms, steering_null]
        claims:
          - id: truth.steer.perp.sign.L28
            says: The projected push on counterfact at layer 28 clears the null on the side of the true completion
            kind: ordering
            published: right-signed, p < 0.05
          - id: truth.steer.perp.sigmas
            says: Null standard deviations from zero to the median projected A on counterfact at layer 28
            published: "4.5"
          - id: truth.steer.perp.p.L28
            says: In every seed, the rank p of the projected A on counterfact at layer 28 is below 0.0025
            kind: ordering
            published: "< 0.0025"
            given: {bound: 0.0025}
          - id: truth.steer.perp.p.L28.derived
            says: The bound on each projected seed's p is one draw of the printed number
            published: "0.0025"
            evidence: [derived]
          - section: "Truth Directions: Susceptibility and the score gradient"
            part: L8
            claims:
              - id: truth.steer.perp.p.L8
                says: Rank p of the seed-mean projected A on counterfact at layer 8
                published: "0.04"
              - id: truth.steer.perp.wrong_sign.L8
                says: The projected push on counterfact at layer 8 clears the null on the side of the false completion
                kind: ordering
                published: wrong-signed, p < 0.05

  - id: truth.steer.corrections_fail_early
    says: At layers 8 to 16 of counterfact, the median A is negative after either correction
    kind: ordering
    published: sign not restored
    experiment: [steering, steering_arms, steering_summary]
    part: [L8, L12, L16]
