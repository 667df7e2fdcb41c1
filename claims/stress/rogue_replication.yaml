# The post finds the rogue dimension on pythia-2.8b. The smallest Pythia has one too, and runs on a laptop.
section: A replication on pythia-70m
evidence: [measured]
model: pythia-70m
dataset: counterfact_true_false
layer: 3
claims:
  - id: stress.rogue_70m.signature
    beside: truth.rogue.alignment.counterfact.L28
    says: At layer 3 of $model, the participation ratio is within 0.05 of 1 and the alignment is above 0.8
    kind: ordering
    published: a rogue dimension
    experiment: geometry

  - id: stress.rogue_70m.droppers
    beside: truth.massive.droppers
    says: As many statements drop a massive coordinate at layer 3 of $model as on pythia-2.8b
    published: "11"
    experiment: massive
    column: n_droppers

  - id: stress.rogue_70m.earlier_period
    beside: truth.massive.droppers.period
    says: Each dropper of $model has a period before its last one
    kind: equality
    published: all
    experiment: massive
    column: n_droppers_with_earlier_period

  - id: stress.rogue_70m.deletion
    beside: truth.outlier.alignment.clean.L28
    says: Without the droppers, the alignment at layer 3 of $model is below 0.8
    kind: ordering
    published: alignment falls
    experiment: outlier_check
