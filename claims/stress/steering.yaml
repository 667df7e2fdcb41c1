# `side` is where the post finds the response: 1 for the true completion, and -1 for the false one.
section: Stress checks on steering
evidence: [measured, recorded]
model: pythia-2.8b
dataset: counterfact_true_false
part: L28
kind: ordering
claims:
  # The post pushes its null by one distance, on one seed's pairs, and each seed's probes by another, on their own.
  - evidence: [measured]
    experiment: [steering, matched_null]
    claims:
      - says: The mean $direction A clears, by either p, a null that is pushed by each seed's own c on its own pairs
        published: p < 0.05
        claims:
          - {id: stress.matched_null.plain, beside: truth.steer.plain.wrong_sign.L28,
             at: {direction: plain}, given: {side: -1}}
          - {id: stress.matched_null.whitened, beside: truth.steer.whitened.sign.L28,
             at: {direction: whitened}, given: {side: 1}}
      - id: stress.matched_null.clear_seeds
        beside: truth.steer.whitened.clear_seeds
        says: At least as many seeds of the whitened push clear their own matched nulls as clear the post's
        kind: at_least
        published: "7"

  # The post's p takes its side from the result, so a tenth of all random directions would pass it.
  - says: The mean $direction A on $dataset at $part has a two-sided p below 0.05, with the +1 correction
    published: p < 0.05
    experiment: [steering, steering_null]
    claims:
      - {id: stress.two_sided.plain, beside: truth.steer.plain.wrong_sign.L28,
         at: {direction: plain}, given: {side: -1}}
      - {id: stress.two_sided.whitened, beside: truth.steer.whitened.sign.L28,
         at: {direction: whitened}, given: {side: 1}}
      - {id: stress.two_sided.plain.L16, beside: truth.steer.plain.wrong_sign.L16, part: L16,
         at: {direction: plain}, given: {side: -1}}
      - {id: stress.two_sided.cities, beside: truth.steer.cities.plain.clears.L28, dataset: cities,
         at: {direction: plain}, given: {side: 1}}
      - experiment: [steering_arms, steering_null]
        at: {direction: perp}
        claims:
          - {id: stress.two_sided.perp, beside: truth.steer.perp.sign.L28, given: {side: 1}}
          - {id: stress.two_sided.perp.L8, beside: truth.steer.perp.wrong_sign.L8, part: L8, given: {side: -1}}

  # The post scores pairs whose statements may be among those that the probe was fitted to.
  - says: The median $direction A of $model on $dataset at $part is about the same on pairs outside the training half
    kind: equality
    published: unchanged
    experiment: steering
    at: {direction: plain}
    claims:
      - {id: stress.unseen_pairs.plain, beside: truth.steer.plain.A.median.L28}
      - {id: stress.unseen_pairs.whitened, beside: truth.steer.whitened.A.median.L28, at: {direction: whitened}}
      - dataset: cities
        beside: truth.steer.cities.plain.clears.L28
        claims:
          - {id: stress.unseen_pairs.cities}
          - {id: stress.unseen_pairs.cities.1_4b, model: pythia-1.4b, part: L12-short}

  - id: stress.v1_sets_sign.all_layers
    beside: truth.grad.v1_sets_sign
    says: At all six depths of counterfact, significant or not, the median plain A has the sign of v1 . g
    published: set by v1 . g
    experiment: [gradient, steering, steering_summary]
    part: [L8, L12, L16, L20, L24, L28]
