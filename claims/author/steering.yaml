# Steinberg's steering and gradient results, mostly at h = 1. The post's summaries cover the other pushes and draws.
section: Steinberg's result files
stored: true
evidence: [measured]
claims:
  - experiment: steering
    id: author.steering.$model.$dataset.L$layer.$direction.seed$seed.$column
    says: $column of the $direction push on $model and $dataset, at layer $layer, seed $seed and h = 1
    claims:
      - part: L$layer-short
        cells:
          table: &steering ../../reports/recorded/steinberg/steering.csv
          only: {model: [pythia-1.4b], h: [1]}
          at: [direction, h, seed]
          columns: [antisym, sym, class_gap, baseline, probe_auroc]
      - part: L$layer
        cells:
          table: *steering
          only: {model: [pythia-2.8b], h: [1]}
          at: [direction, h, seed]
          columns: [antisym, sym]

  - experiment: steering_null
    id: author.steering_null.$model.$dataset.L$layer.draw$draw.$column
    says: A(1) of random direction $draw on $model and $dataset, at layer $layer
    part: L$layer-short
    cells:
      table: ../../reports/recorded/steinberg/steering_null.csv
      only: {h: [1], draw: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
      at: [h, draw]
      columns: [antisym]

  # Where each of the author's generators starts and ends, at every h.
  - experiment: steering_null
    id: author.steering_null.$model.$dataset.L$layer.h$h.draw$draw.$column
    says: A of random direction $draw on $model and $dataset, at layer $layer and h = $h
    part: L$layer
    cells:
      table: ../../reports/recorded/steinberg/steering_null.csv
      only: {dataset: [counterfact_true_false], layer: [28], draw: [10, 29, 30, 99]}
      at: [h, draw]
      columns: [antisym]

  - experiment: steering_arms
    id: author.steering_arms.$model.$dataset.L$layer.$direction.seed$seed.$column
    says: A(1) of the $direction push of one full-sample gap on $model and $dataset, at layer $layer and seed $seed
    part: L$layer
    cells:
      table: ../../reports/recorded/steinberg/steering_arms.csv
      at: [direction, h, seed]
      columns: [antisym]

  - experiment: gradient
    id: author.gradient.$model.$dataset.L$layer.$direction.$column
    says: $column of the $direction direction against the score gradient of $model on $dataset, at layer $layer
    part: L$layer
    cells:
      table: ../../reports/recorded/steinberg/gradient.csv
      at: [direction]
      columns: [cosine, predicted_chi]
