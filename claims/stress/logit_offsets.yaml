# The last word of an id names its question in claims/logit/controls.py. Nothing here is sampled.
section: What the logit offsets hold
evidence: [measured, recorded]
dataset: fantasy
kind: ordering
claims:
  - id: stress.logit.$model.$dataset.words_unboosted
    beside: logit.ablation.effect
    says: On $model, every held-out word of $dataset is outside the boosted 200
    published: held out
    experiment: held_out_words
    claims:
      - {model: qwen2-1.5b, claims: [{dataset: fantasy}, {dataset: space}, {dataset: pirate}]}
      - {model: pythia-410m, claims: [{dataset: fantasy}, {dataset: space}, {dataset: pirate}]}
      - {model: pythia-70m}
  - id: stress.logit.$model.$dataset.tokens_unboosted
    beside: logit.ablation.effect
    says: Boosted tokens of $dataset on $model that count as a hit by themselves
    published: "0"
    experiment: offset_geometry
    kind: at_most
    claims:
      - {model: qwen2-1.5b, claims: [{dataset: fantasy}, {dataset: space}, {dataset: pirate}]}
      - {model: pythia-410m, claims: [{dataset: fantasy}, {dataset: space}, {dataset: pirate}]}
      - {model: pythia-70m}
  - id: stress.logit.$model.$dataset.no_padding
    beside: logit.setup.k
    says: Boosted coordinates of $dataset on $model that are padding rows, with no token
    published: "0"
    experiment: offset_geometry
    kind: at_most
    claims:
      - {model: qwen2-1.5b, claims: [{dataset: fantasy}, {dataset: space}, {dataset: pirate}]}
      - {model: pythia-410m, claims: [{dataset: fantasy}, {dataset: space}, {dataset: pirate}]}
      - {model: pythia-70m}
  - id: stress.logit.$model.$dataset.outside_is_special
    beside: logit.lambda.projection_fails
    says: On $model, the top 200 of $dataset lie further outside row(W) than a random 200
    published: outside row(W)
    experiment: offset_geometry
    claims:
      - {model: qwen2-1.5b, claims: [{dataset: fantasy}, {dataset: space}, {dataset: pirate}]}
      - {model: pythia-410m, claims: [{dataset: fantasy}, {dataset: space}, {dataset: pirate}]}
      - {model: pythia-70m}
  - id: stress.logit.$model.random_removes
    beside: logit.ablation.minus_random.n30
    says: Boosted coordinates that deleting the random one removes on $model
    published: "1"
    experiment: offset_geometry
    kind: at_least
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}, {model: pythia-70m}]
  - id: stress.logit.$model.weights_are_uneven
    beside: logit.ablation.magnitudes_matter
    says: On $model, equal weights turn the offset further than keeping 150 coordinates does
    published: magnitudes matter
    experiment: offset_geometry
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}, {model: pythia-70m}]
  - id: stress.logit.$model.boosted_take_over
    beside: logit.lexical.forcing
    says: Along a fixed text, the boosted tokens take most of the probability of $model
    published: lexical forcing
    experiment: fixed_text
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}, {model: pythia-70m}]
  - id: stress.logit.$model.small_k_no_stronger
    beside: logit.ablation.effect
    says: Along a fixed text on $model, the top 50 disturb the sampler no more than d, which has their length
    published: equal doses
    experiment: forced_text
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}, {model: pythia-70m}]
