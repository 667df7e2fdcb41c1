# For fantasy on the beach the post gives 0 to 1 successes. The ledger has the upper end.
# It hedges that count and pirate's, but Fisher's test on three seeds allows far more than a hedge would.
section: "Sparse logit steering: Generalization"
evidence: [measured, recorded]
model: qwen2-1.5b
dataset: fantasy
experiment: generalization
claims:
  - says: Unsteered seeds that reach $dataset after the $prompt prompt
    kind: count
    column: transport
    claims:
      - {id: logit.general.fantasy.town.baseline, dataset: fantasy, at: {prompt: town, arm: none}, published: 0/3}
      - {id: logit.general.fantasy.beach.baseline, dataset: fantasy, at: {prompt: beach, arm: none}, published: 0/3}
      - {id: logit.general.space.town.baseline, dataset: space, at: {prompt: town, arm: none}, published: 0/3}
      - {id: logit.general.space.beach.baseline, dataset: space, at: {prompt: beach, arm: none}, published: 0/3}
      - {id: logit.general.pirate.town.baseline, dataset: pirate, at: {prompt: town, arm: none}, published: 1/3}
      - {id: logit.general.pirate.beach.baseline, dataset: pirate, at: {prompt: beach, arm: none}, published: 1/3}
  - says: Seeds that reach $dataset after the $prompt prompt, at the best of five K
    kind: count
    column: transport
    claims:
      - {id: logit.general.fantasy.town.steered, dataset: fantasy, at: {prompt: town}, published: 2/3}
      - {id: logit.general.fantasy.beach.steered, dataset: fantasy, at: {prompt: beach}, published: 1/3}
      - {id: logit.general.space.town.steered, dataset: space, at: {prompt: town}, published: 0/3}
      - {id: logit.general.space.beach.steered, dataset: space, at: {prompt: beach}, published: 0/3}
      - {id: logit.general.pirate.town.steered, dataset: pirate, at: {prompt: town}, published: 1/3}
      - {id: logit.general.pirate.beach.steered, dataset: pirate, at: {prompt: beach}, published: 1/3}
  - id: logit.general.fantasy.town.rank
    says: Median of 3 seeds' best held-out ranks for fantasy in town, at the best of five K; too few for us to contradict
    kind: median
    column: rank
    at: {prompt: town}
    published: "0"
  - says: What steering adds differs between concepts, and between prompts
    kind: ordering
    published: depends on both
    dataset: [fantasy, space, pirate]
    claims:
      - {id: logit.general.depends}
      - {id: logit.general.depends.derived, evidence: [derived]}
  - id: logit.general.no_predictor
    says: No simple statistic of the offset tells which concepts will transport
    published: none predicts
    not_checkable: The post names no statistic or criterion, and an unrelated one sorts three concepts one time in three
  - {id: logit.general.concepts, says: Concepts that are tried, published: "3", evidence: [derived]}
