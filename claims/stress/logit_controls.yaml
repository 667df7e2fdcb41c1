# The last word of an id names its question in claims/logit/controls.py.
section: Controls that the logit post lacks
evidence: [measured, recorded]
dataset: fantasy
kind: ordering
claims:
  - id: stress.logit.$model.short.survives_removal
    beside: logit.ablation.effect
    says: With the held-out tokens zeroed, $model still transports in 40 tokens
    published: transport
    experiment: logit_controls
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}]
  - id: stress.logit.$model.short.removal_is_free
    beside: logit.ablation.effect
    says: With the held-out tokens zeroed, $model transports as often as with them in 40 tokens
    published: as often
    experiment: logit_controls
    kind: equality
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}]
  - id: stress.logit.$model.long.survives_removal
    beside: logit.k.window
    says: With the held-out tokens zeroed, $model still transports in 120 tokens
    published: transport
    experiment: long_controls
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}]
  - id: stress.logit.$model.long.removal_is_free
    beside: logit.k.window
    says: With the held-out tokens zeroed, $model transports as often as with them in 120 tokens
    published: as often
    experiment: long_controls
    kind: equality
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}]
  - id: stress.logit.$model.survives_a_member
    beside: logit.ablation.no_single_coordinate
    says: Without a random one of the top 200, $model transports as often as with it
    published: survives
    experiment: logit_controls
    kind: equality
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}]
  - id: stress.logit.$model.prefix_no_help
    beside: logit.dynamic.no_help
    says: On $model, a contrast that does read the prefix is no better than the static one
    published: no help
    experiment: logit_controls
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}]
  - id: stress.logit.$model.$arm.beats
    says: On $model, the top 200 transport more than $arm
    published: more transport
    experiment: logit_controls
    claims:
      - {at: {arm: shuffle200}, beside: logit.ablation.magnitudes_matter,
         claims: [{model: qwen2-1.5b}, {model: pythia-410m}]}
      - {at: {arm: equal200}, beside: logit.ablation.magnitudes_matter,
         claims: [{model: qwen2-1.5b}, {model: pythia-410m}]}
      - {at: {arm: kl_top50}, beside: logit.ablation.largest_not_driving,
         claims: [{model: qwen2-1.5b}, {model: pythia-410m}]}
      - {at: {arm: kl_magmatch200}, beside: logit.ablation.identity_matters,
         claims: [{model: qwen2-1.5b}, {model: pythia-410m}]}
      - {at: {arm: kl_top200_l100}, beside: logit.lambda.projection_fails,
         claims: [{model: qwen2-1.5b}, {model: pythia-410m}]}
  - id: stress.logit.$model.steered_ranks
    beside: logit.ablation.full200.rank
    says: Over steered steps alone, the top 200 give $model better held-out ranks than 50 or fewer, or none
    published: better ranks
    experiment: ablation
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}, {model: pythia-70m}]
  - id: stress.logit.$model.degenerates
    beside: logit.k.window
    says: Over 120 tokens, steering makes more texts of $model degenerate
    published: more degenerate texts
    experiment: k_window
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}]
  - id: stress.logit.$model.forcing_when_filtered
    beside: logit.lexical.lex.steered.hits
    says: Boosted words still rise on $model when degenerate texts do not count
    published: lexical forcing
    experiment: lexical
    claims: [{model: qwen2-1.5b}, {model: pythia-410m}]
  - id: stress.logit.$model.$dataset.reaches
    beside: logit.general.depends
    says: Some prompt and K take $model to $dataset more often than no steering
    published: transport
    experiment: generalization
    claims:
      - {model: qwen2-1.5b, claims: [{dataset: fantasy}, {dataset: space}, {dataset: pirate}]}
      - {model: pythia-410m, claims: [{dataset: fantasy}, {dataset: space}, {dataset: pirate}]}
