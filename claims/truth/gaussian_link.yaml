section: "Truth Directions: Probes, estimators and scores"
says: The AUROC of two Gaussian classes at the given d'
evidence: [derived, simulated]
claims:
  - {id: truth.theory.auroc.d1, given: {dprime: 1}, published: "0.76"}
  - {id: truth.theory.auroc.d3, given: {dprime: 3}, published: "0.98"}
