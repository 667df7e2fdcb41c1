# Steinberg's per-layer results, which the post plots but does not print.
section: Steinberg's result files
stored: true
evidence: [measured]
experiment: layer_sweep
claims:
  - id: author.layers.$model.$dataset.L$layer.$column
    says: Held-out $column of $model on $dataset at layer $layer
    cells:
      table: ../../reports/recorded/steinberg/layer_sweep.csv
      columns: [plain_auroc, plain_dprime, whitened_auroc, whitened_dprime, null_auroc_p95, null_dprime_p95]

  - id: author.best_layer.$model.$dataset
    says: The layer of $model at which the plain probe most exceeds its null on $dataset
    kind: layer
    cells:
      table: ../../reports/recorded/steinberg/best_layer.csv
      columns: [best_layer]
