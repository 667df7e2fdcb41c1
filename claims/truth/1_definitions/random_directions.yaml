evidence: [simulated]
kind: equality
claims:
  - section: "Truth Directions: Drawing a random direction"
    claims:
      - id: truth.theory.sphere_uniform
        says: Normalised Gaussian draws have the sphere's fourth moment along an axis and along a diagonal
        published: uniform
      - id: truth.theory.cube_not_uniform
        says: Normalised draws from a cube have a greater fourth moment along a diagonal than along an axis
        published: not uniform
        kind: ordering
      - id: truth.theory.random_overlap
        says: The overlap of a random direction with a fixed unit vector has the moments of a normal law
        published: N(0, 1/d)
        given: {norm: 1}
      - id: truth.theory.random_gap
        says: The share of the class gap that a random direction inherits has the moments of a normal law
        published: N(0, |delta|^2/d)
        given: {norm: 3}
      - id: truth.theory.isotropic_null
        says: Under nearly isotropic noise, the median and 95th percentile of the null's d' follow a half-normal law
        published: "|z| |delta| / sqrt(tr Sigma)"
      - id: truth.theory.null_grows
        says: The 95th percentile of the null rises with the true separation
        published: increasing
        kind: ordering

  - section: "Truth Directions: Separability, capacity and readout"
    by_construction: true
    claims:
      - id: truth.theory.folded_floor
        says: No folded AUROC of a random direction is below chance
        published: ">= 1/2"
        evidence: [derived]
      - id: truth.null.false_positive
        says: The share of random directions whose folded AUROC has a positive margin, at one layer fixed in advance
        published: 5%
        kind: value
