# The algebra behind the score gradient. Identities run our own experiments on a toy whose score is quadratic.
section: "Truth Directions: Susceptibility and the score gradient"
evidence: [derived]
claims:
  - kind: equality
    by_construction: true
    claims:
      - id: truth.grad.identity
        says: Without terms of third order, the slope of A is the class gap times the direction's product with g
        published: chi = c (w . g)
      - id: truth.grad.even_cancels
        says: A term of the score that is even in the push leaves A unchanged
        published: contributes to S, not to A
      - id: truth.grad.decomposition
        says: The plain chi is the sum of those along the top axis and without it, by the cosine and sine of its angle
        published: cos chi(v1) + sin chi(e2)
      - id: truth.grad.perp_is_e2
        says: The projected direction is the second axis of the plane of the top axis and the class gap
        published: exactly e2

  - id: truth.grad.random_cos
    says: The root-mean-square cosine of a random direction with a given one, at the printed width
    published: "0.020"

  - id: truth.grad.dominance
    says: Orders of magnitude by which chi(e2) must exceed chi(v1) for its term to match, at the printed alignment
    published: "2"
    discrepancy:
      observed: "0.96"
      cause: >-
        At a cosine of 0.994 the sine is 0.11, so a factor of 9 is enough. The overlaps printed for layer 28, -0.008
        and +0.069, have about that ratio, and their two terms cancel.
