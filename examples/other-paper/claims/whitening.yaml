# There is no paper behind this example. Its "published" values came from a separate computation with
# transformers and scikit-learn, rounded as a paper would print them.
section: Whitening at layer 8
evidence: [measured]
model: gpt2
dataset: facts
layer: 8
claims:
  - experiment: layer_sweep
    claims:
      - {id: paper.auroc.plain, says: Held-out AUROC of the plain probe, column: plain_auroc, published: "0.56"}
      - {id: paper.auroc.whitened, says: The same with whitening, column: whitened_auroc, published: "0.84"}
      - id: paper.only_whitened_clears
        says: The whitened probe clears the random-direction null, and the plain one does not
        kind: ordering
        published: whitened > null > plain
  - id: paper.participation_ratio
    says: Effective number of within-class dimensions
    experiment: geometry
    column: participation_ratio
    published: "5.8"
