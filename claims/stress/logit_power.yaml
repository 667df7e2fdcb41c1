# The post's tests again, on fresh seeds. The last word of an id names its question in claims/logit/controls.py.
section: Significance and power of the logit post
evidence: [measured, recorded]
dataset: fantasy
kind: at_most
claims:
  - id: stress.logit.$model.fisher
    beside: logit.stats.test_d.p
    says: Fisher's p for Test D on $model, with all of our seeds
    published: "0.0500"
    experiment: ablation
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}, {model: pythia-70m}]
  - id: stress.logit.$model.paired
    beside: logit.stats.test_d.p
    says: The paired test's p for Test D on $model, with all of our seeds
    published: "0.0500"
    experiment: ablation
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}, {model: pythia-70m}]
  - id: stress.logit.$model.corrected
    beside: logit.stats.holm.not_significant
    says: Holm's p for the blend at 0.75 on $model, with all of our seeds
    published: "0.0500"
    experiment: lambda_surface
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}]
  - id: stress.logit.$model.powered
    beside: logit.stats.headline_not_significant
    says: The power of the post's 30 seeds at the rates that $model has in Test D
    published: 80%
    experiment: ablation
    kind: at_least
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}, {model: pythia-70m}]
  - evidence: [derived]
    dataset: []
    beside: logit.stats.headline_not_significant
    claims:
      - id: stress.logit.printed.power
        says: The power of 30 seeds, if Test D's printed rates are the true ones
        kind: at_least
        published: 80%
      - id: stress.logit.printed.our_seeds
        says: In every group, our seeds on $model give 80% power at the lowest rate that the K window prints
        model: qwen2-1.5b
        kind: ordering
        published: enough seeds
