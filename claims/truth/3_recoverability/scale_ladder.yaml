# The post speaks of each model's best layer without printing it. These layers are the author's stored
# selections, which author.best_layer.* checks. An observed value is the narrowest AUROC margin.
section: "Truth Directions: Regime of recoverability"
kind: ordering
evidence: [measured, recorded]
experiment: layer_sweep
claims:
  - model: pythia-70m
    says: Neither probe beats the null on $dataset at the best layer of $model
    published: <= null
    claims:
      - {id: truth.scale.70m.cities, dataset: cities, layer: 1}
      - {id: truth.scale.70m.counterfact, dataset: counterfact_true_false, layer: 3}

  - model: pythia-410m
    claims:
      - dataset: cities
        layer: 11
        published: "> null"
        claims:
          - {id: truth.scale.410m.cities.plain, says: The plain probe recovers cities on $model}
          - {id: truth.scale.410m.cities.whitened, says: The whitened probe recovers cities on $model}
      - dataset: counterfact_true_false
        layer: 24
        claims:
          - id: truth.scale.410m.counterfact.plain
            says: The plain probe does not recover counterfact on $model
            published: <= null
          - id: truth.scale.410m.counterfact.whitened
            says: The whitened probe recovers counterfact on $model
            published: "> null"

  - model: pythia-1.4b
    published: "> null"
    claims:
      - id: truth.scale.1_4b.cities
        says: Both probes still recover cities on $model
        dataset: cities
        layer: 7
      - id: truth.scale.1_4b.counterfact
        says: The whitened probe still recovers counterfact on $model
        dataset: counterfact_true_false
        layer: 10

  - id: truth.scale.counterfact.nonmonotone
    section: "Truth Directions: The origin of the rogue dimension"
    says: At each model's best layer, the plain probe reads counterfact better on 1.4b than on 2.8b
    published: 1.4b > 2.8b
    model: [pythia-1.4b, pythia-2.8b]
    dataset: counterfact_true_false
