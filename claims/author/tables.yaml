# The rest of Steinberg's result files, cell by cell.
section: Steinberg's result files
stored: true
evidence: [measured]
claims:
  - experiment: geometry
    id: author.geometry.$model.$dataset.L$layer.$column
    says: $column of $model on $dataset at layer $layer
    cells:
      table: ../../reports/recorded/steinberg/geometry.csv
      columns: [participation_ratio, lambda1_over_trace, lambda1_over_lambda2, cos_theta_v1, dprime_mass_mean, class_gap]

  - experiment: massive
    id: author.massive.$model.$dataset.L$layer.$column
    says: $column of $model on $dataset at layer $layer
    cells:
      table: ../../reports/recorded/steinberg/massive.csv
      columns: [n_massive, n_droppers]

  - experiment: superposition
    id: author.superposition.$model.$dataset.k$k.$column
    says: $column of $model on $dataset without $k components
    cells:
      table: ../../reports/recorded/steinberg/superposition.csv
      at: [k]
      columns: [auroc, dprime]

  - experiment: transfer
    id: author.transfer.$model.$dataset.$target.$column
    says: $column of $model on $dataset scored on $target
    cells:
      table: ../../reports/recorded/steinberg/transfer.csv
      at: [target]
      columns: [plain_auroc]

  - experiment: transfer_likely
    id: author.transfer_likely.$model.$dataset.$target.$column
    says: $column of $model on $dataset scored on $target
    cells:
      table: ../../reports/recorded/steinberg/transfer_likely.csv
      at: [target]
      columns: [plain_auroc, whitened_auroc]

  - experiment: shuffled_pooled
    id: author.shuffled_pooled.$model.$dataset.N$N.$column
    says: $column of $model on $dataset at N = $N
    cells:
      table: ../../reports/recorded/steinberg/shuffled_pooled.csv
      at: [N]
      columns: [true_auroc, shuffled_auroc]

  - experiment: shuffled_by_dataset
    id: author.shuffled_by_dataset.$model.$dataset.$variant.N$N.$column
    says: $column of $model on $dataset ($variant) at N = $N
    cells:
      table: ../../reports/recorded/steinberg/shuffled_by_dataset.csv
      at: [variant, N]
      columns: [excess_mean, excess_sd, true_auroc_mean]

  - experiment: gaussian_check
    id: author.gaussian_check.$model.$dataset.$variant.L$layer.N$N.$column
    says: $column of $model on $dataset ($variant) at layer $layer and N = $N
    cells:
      table: ../../reports/recorded/steinberg/gaussian_check.csv
      at: [variant, N]
      columns: [dprime_ratio, excess_auroc_ratio, excess_kurtosis, collapse_constant]

  - experiment: outlier_check
    id: author.outlier_check.$model.$dataset.L$layer.$regime.$column
    says: $column of $model on $dataset ($regime) at layer $layer
    cells:
      table: ../../reports/recorded/steinberg/outlier_check.csv
      at: [regime]
      columns: [plain_dprime, whitened_dprime, null_dprime_p95, participation_ratio, lambda1_over_lambda2, cos_theta_v1]

  - experiment: shrinkage_sweep
    id: author.shrinkage_sweep.$model.$dataset.L$layer.rho$rho.$column
    says: $column of $model on $dataset at layer $layer and intensity $rho
    cells:
      table: ../../reports/recorded/steinberg/shrinkage_sweep.csv
      at: [rho]
      columns: [whitened_dprime]

  - experiment: shrinkage_cv
    id: author.shrinkage_cv.$model.$dataset.L$layer.$column
    says: $column of $model on $dataset at layer $layer
    cells:
      table: ../../reports/recorded/steinberg/shrinkage_cv.csv
      columns: [rho_cv, rho_ledoit_wolf, whitened_dprime_cv, null_dprime_p95]

  - experiment: direction_scores
    id: author.direction_scores.$model.$dataset.L$layer.seeds$seeds.$column
    says: $column of $model on $dataset at layer $layer over seeds $seeds
    cells:
      table: ../../reports/recorded/steinberg/direction_scores.csv
      at: [seeds]
      columns: [plain_auroc, v1_auroc, perp_auroc]
