section: "Truth Directions: A corrected linear estimator"
claims:
  # The two formulas, against the estimators themselves on rows that fill exactly such a plane.
  - kind: equality
    evidence: [derived]
    given: {kappa: 535, r: 0.11}
    claims:
      - id: truth.plane.lever
        says: Within the plane, whitening multiplies the tangent of the angle from the top axis by kappa
        published: tan(phi_F) = kappa tan(phi_mm)
        by_construction: true
      - id: truth.plane.gain_formula
        says: Within the plane, the squared ratio of Fisher d' to mass-mean d' has this closed form
        published: (1/kappa + r^2)(kappa + r^2) / (1 + r^2)^2

  - evidence: [measured, recorded]
    experiment: geometry
    model: pythia-2.8b
    dataset: counterfact_true_false
    layer: 28
    claims:
      # What the formulas forecast from the alignment and the eigenvalue ratio.
      - says: Degrees between the mass-mean direction and the top axis on counterfact at layer 28
        published: "6.3"
        claims: [{id: truth.plane.phi_mm}, {id: truth.plane.phi_mm.derived, evidence: [derived]}]
      - says: Tangent of the angle between the mass-mean direction and the top axis on counterfact at layer 28
        published: "0.11"
        claims: [{id: truth.plane.r}, {id: truth.plane.r.derived, evidence: [derived]}]
      - says: Degrees between the whitened direction and the top axis, as the plane forecasts them
        published: "89.0"
        claims: [{id: truth.plane.phi_f}, {id: truth.plane.phi_f.derived, evidence: [derived]}]
      - says: Square of the gain in d' that the plane forecasts for whitening on counterfact at layer 28
        published: "7.3"
        claims: [{id: truth.plane.gain_squared}, {id: truth.plane.gain_squared.derived, evidence: [derived]}]
      - says: Gain in d' that the plane forecasts for whitening on counterfact at layer 28
        published: "2.7"
        claims: [{id: truth.plane.gain}, {id: truth.plane.gain.derived, evidence: [derived]}]

      # Where the whitened direction really is.
      - kind: at_most
        published: "1"
        claims:
          - id: truth.plane.within_a_degree
            says: Degrees by which the fitted whitened direction misses a right angle with the top axis
          - id: truth.plane.within_a_degree.derived
            says: Degrees by which the forecast whitened direction misses a right angle with the top axis
            evidence: [derived]
      - kind: equality
        published: the same vector
        claims:
          - id: truth.plane.same_vector
            says: The whitened direction and the one with the top axis projected out have a cosine of about 1
          - id: truth.plane.same_vector.derived
            says: The printed AUROC of the projected direction is about the Gaussian value for the printed whitened d'
            evidence: [derived]
            discrepancy:
              observed: "-0.039"
              cause: >-
                The projected direction scores 0.568, and a d' of 0.384 implies 0.607. The author's stored results
                part further: over the same ten splits the whitened direction averages 0.638. The post's argument puts
                both at right angles to the top axis, which makes them one vector only if whitening stays in the plane.

      # What whitening really gains.
      - says: Held-out whitened d' over plain d' on counterfact at layer 28
        experiment: layer_sweep
        published: "4.8"
        claims: [{id: truth.plane.gain_measured}, {id: truth.plane.gain_measured.derived, evidence: [derived]}]
      - section: "Truth Directions: Methods in detail"
        experiment: [geometry, layer_sweep]
        claims:
          - says: The kappa at which the plane would forecast the held-out gain
            published: "1.9e3"
            hedged: true
            claims: [{id: truth.plane.kappa_eff}, {id: truth.plane.kappa_eff.derived, evidence: [derived]}]
          - says: That kappa is above the ratio of the first two eigenvalues, so the plane forecasts too little gain
            kind: ordering
            published: "> 535"
            claims: [{id: truth.plane.kappa_eff_above}, {id: truth.plane.kappa_eff_above.derived, evidence: [derived]}]

      # The control, which has no such plane.
      - dataset: cities
        claims:
          - id: truth.plane.cities.kappa
            says: First over second within-class eigenvalue on cities at layer 28
            column: lambda1_over_lambda2
            published: "1.42"
          - says: Tangent of the angle between the mass-mean direction and the top axis on cities at layer 28
            published: "6.2"
            claims: [{id: truth.plane.cities.r}, {id: truth.plane.cities.r.derived, evidence: [derived]}]
          - says: Gain in d' that the plane forecasts for whitening on cities at layer 28
            published: "1.00"
            claims: [{id: truth.plane.cities.gain}, {id: truth.plane.cities.gain.derived, evidence: [derived]}]
          - id: truth.plane.cities.gain_measured
            says: Held-out whitened d' over plain d' on cities at layer 28
            experiment: layer_sweep
            published: "1.22"
