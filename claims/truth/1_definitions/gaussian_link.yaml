section: "Truth Directions: Probes, estimators and scores"
claims:
  - says: The AUROC of two Gaussian classes at the given d'
    evidence: [derived, simulated]
    claims:
      - {id: truth.theory.auroc.d1, given: {dprime: 1}, published: "0.76"}
      - {id: truth.theory.auroc.d3, given: {dprime: 3}, published: "0.98"}

  - id: truth.theory.phi_arg.d1
    says: The normal quantile of the Gaussian AUROC at d' = 1
    published: "0.71"
    evidence: [derived]
    given: {dprime: 1}

  - kind: equality
    evidence: [simulated]
    published: AUROC = Phi(d'/sqrt 2)
    claims:
      - id: truth.theory.gauss_link
        says: The d' of balanced Gaussian classes gives their AUROC
        given: {false_sd: 1, true_sd: 1}
      - id: truth.theory.unequal_variance
        says: The d' of balanced Gaussian classes gives their AUROC even if their variances differ
        given: {false_sd: 0.5, true_sd: 2}

  - kind: equality
    evidence: [derived]
    by_construction: true
    claims:
      - {id: truth.theory.sign_blind, says: A direction and its negation have one d', published: d'(-u) = d'(u)}
      - {id: truth.theory.auroc_flip, says: Negating a direction mirrors its AUROC, published: AUROC(-u) = 1 - AUROC(u)}
      - section: "Truth Directions: AUROC and its relation to d'"
        claims:
          - id: truth.theory.roc_area
            says: The area under the ROC curve is the share of pairs that the true row wins, with ties as half
            published: area = Pr[z1 > z0]
          - {id: truth.theory.roc_extremes, says: The AUROC of perfect and of useless scores, published: 1 and 1/2}
          - {id: truth.theory.roc_monotone, says: An increasing map of the scores keeps their AUROC, published: unchanged}
