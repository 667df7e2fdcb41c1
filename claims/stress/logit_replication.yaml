# The post's conclusions, asked of other models. The last word of an id names its question in
# claims/logit/conclusions.py.
section: A replication of the logit post on Pythia
evidence: [measured, recorded]
dataset: fantasy
model: pythia-410m
kind: ordering
claims:
  - id: stress.logit.$model.window
    beside: logit.k.window
    says: On $model, each of K = 150, 200 and 250 transports
    published: transport
    experiment: k_window
  - id: stress.logit.$model.onset
    beside: logit.k.onset
    says: On $model, transport is there at K = 150 and at no smaller K
    published: about 150
    experiment: pilot
  - id: stress.logit.$model.persists
    beside: logit.k.persists
    says: On $model, transport is still there at K = 300
    published: about 300
    experiment: pilot
  - id: stress.logit.$model.dilution
    beside: logit.k.dilution
    says: On $model, transport is rarer at K = 500 than at K = 300
    published: diluted
    experiment: pilot
  - id: stress.logit.$model.no_unique_optimum
    beside: logit.k.no_unique_optimum
    says: On $model, K = 200 transports, but no more than the better of its neighbours
    published: no unique optimum
    experiment: k_window
  - id: stress.logit.$model.some_transport
    beside: logit.lambda.some_transport
    says: On $model, every blend short of the projection transports
    published: some transport
    experiment: lambda_surface
  - id: stress.logit.$model.projection_fails
    beside: logit.lambda.projection_fails
    says: On $model, the projection transports less than the other blends, and no more than no steering
    published: no transport
    experiment: lambda_surface
  - id: stress.logit.$model.nonmonotone
    beside: logit.lambda.nonmonotone
    says: On $model, some blend transports more than one with a larger part outside row(W)
    published: not monotone
    experiment: lambda_surface
  - id: stress.logit.$model.normalization
    beside: logit.factorial.normalization
    says: On $model, the four normalizations transport equally often
    published: no material change
    experiment: factorial
    kind: equality
  - id: stress.logit.$model.forcing
    beside: logit.lexical.forcing
    says: On $model, steering brings out the boosted words, and not their unboosted neighbours
    published: lexical forcing
    experiment: lexical
  - id: stress.logit.$model.barely_changes
    beside: logit.dynamic.barely_changes
    says: On $model, both recomputed offsets have a cosine near 1 with the static one
    published: "1.0"
    experiment: [adaptive, other_ranking]
    kind: at_least
    hedged: true
  - id: stress.logit.$model.no_help
    beside: logit.dynamic.no_help
    says: On $model, the static offset transports, and neither recomputed one does better
    published: no help
    experiment: adaptive
  - id: stress.logit.$model.identity_matters
    beside: logit.ablation.identity_matters
    says: On $model, the top coordinates transport more than random ones
    published: identity matters
    experiment: [ablation, factorial]
  - id: stress.logit.$model.magnitudes_matter
    beside: logit.ablation.magnitudes_matter
    says: On $model, the top 200 transport more with their own weights than with shuffled or equal ones
    published: magnitudes matter
    experiment: factorial
  - id: stress.logit.$model.depends
    beside: logit.general.depends
    says: On $model, what steering adds differs between concepts, and between prompts
    published: depends on both
    experiment: generalization
    dataset: [fantasy, space, pirate]
  - id: stress.logit.$model.effect
    beside: logit.ablation.effect
    says: On $model, the top 200 transport more than no steering in Test D
    published: transport
    experiment: ablation
    claims: [{model: pythia-410m}, {model: pythia-70m}]
  - id: stress.logit.$model.no_single_coordinate
    beside: logit.ablation.no_single_coordinate
    says: On $model, the offset still transports without its largest coordinate
    published: survives
    experiment: ablation
    claims: [{model: pythia-410m}, {model: pythia-70m}]
  - id: stress.logit.$model.largest_not_driving
    beside: logit.ablation.largest_not_driving
    says: On $model, the top 200 transport, and the top 50 or fewer do not
    published: not the largest
    experiment: ablation
    claims: [{model: pythia-410m}, {model: pythia-70m}]
