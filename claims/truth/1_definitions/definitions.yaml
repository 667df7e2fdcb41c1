evidence: [derived]
kind: equality
claims:
  - id: truth.theory.balanced_priors
    section: "Truth Directions: Activations and class statistics"
    says: Pooling the scatter of two classes of one size weights their covariances equally
    published: Sigma = (Cov0 + Cov1) / 2
    by_construction: true

  - section: "Truth Directions: Probes, estimators and scores"
    claims:
      - id: truth.theory.singular
        says: The within-class covariance of fewer rows than dimensions has no inverse
        published: rank < d
        kind: ordering
        by_construction: true
      - id: truth.theory.fisher_optimal
        says: The unshrunk Fisher direction has a greater d' than the mass-mean, random and nearby directions
        published: the maximum
        kind: ordering
      - id: truth.theory.mahalanobis
        says: The d' of the unshrunk Fisher direction is the Mahalanobis distance between the classes
        published: d'_M
      - kind: text
        published: isotropic
        claims:
          - id: truth.theory.mm_equals_fisher
            says: The noise under which the mass-mean and Fisher directions coincide, for a gap in general position
          - id: stress.mm_equals_fisher.eigenvector
            says: The noise under which they coincide, for a gap along an eigenvector of the covariance
            beside: truth.theory.mm_equals_fisher
            discrepancy:
              observed: isotropic and anisotropic
              cause: >-
                The inverse covariance only rescales an eigenvector. Isotropy is needed for the two directions to
                coincide for every gap, but not for a given one.

  - section: "Truth Directions: Separability, capacity and readout"
    kind: ordering
    claims:
      - id: truth.theory.whitening_helps
        says: Whitening raises d' when part of the gap lies along a noisy axis
        published: d'_F > d'_mm
        evidence: [simulated]
      - id: truth.theory.whitening_hurts
        says: Whitening by an unshrunk covariance lowers d' when there are far fewer rows than dimensions
        published: d'_F < d'_mm
        evidence: [simulated]
      - id: truth.theory.superposition
        says: Removing the top component lowers d' if the signal lies along it, and not if it lies on a quiet axis
        published: collapses if salient, else survives

  - by_construction: true
    claims:
      - id: truth.theory.h1_centroid
        section: "Truth Directions: The scale of an intervention"
        says: A push of one class gap along the mass-mean direction takes the false centroid to the true one
        published: mu0 + c theta = mu1
      - id: truth.theory.pr_limits
        section: "Truth Directions: The rogue dimension"
        says: The participation ratio of noise on one axis, and of a flat spectrum
        published: 1 and d
