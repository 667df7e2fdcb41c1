# The post's pushes at the rogue layer of the smallest Pythia.
# `side` is where the post finds the response: 1 for the true completion, and -1 for the false one.
section: A replication on pythia-70m
evidence: [measured, recorded]
model: pythia-70m
dataset: counterfact_true_false
kind: ordering
claims:
  - part: L3-short
    claims:
      - says: The median A of the $direction push at layer 3 of $model has the sign that the post finds
        claims:
          - {id: stress.steer_70m.sign.plain, beside: truth.steer.plain.A.median.L28, published: negative,
             experiment: steering, at: {direction: plain}, given: {side: -1}}
          - {id: stress.steer_70m.sign.whitened, beside: truth.steer.whitened.A.median.L28, published: positive,
             experiment: steering, at: {direction: whitened}, given: {side: 1}}
          - {id: stress.steer_70m.sign.perp, beside: truth.steer.perp.A.L28, published: positive,
             experiment: steering_arms, at: {direction: perp}, given: {side: 1}}

      - id: stress.steer_70m.v1_tracks
        beside: truth.steer.v1.tracks
        says: At layer 3 of $model, the mean A along the top axis is about that of the plain push
        kind: equality
        published: tracks
        experiment: steering_arms

      - beside: truth.grad.sign_predicts
        published: the predicted sign
        experiment: [gradient, steering, steering_arms]
        claims:
          - id: stress.steer_70m.gradient.median
            says: At layer 3 of $model, each direction's median A has the sign that the gradient predicts
          - id: stress.steer_70m.gradient.same_seed
            says: At layer 3 of $model, each direction's A has the predicted sign in seed 0, which the gradient uses

  - part: L3
    says: The $direction push at layer 3 of $model clears the null on the side where the post finds it
    published: p < 0.05
    claims:
      - experiment: [steering, steering_null]
        claims:
          - {id: stress.steer_70m.clears.plain, beside: truth.steer.plain.wrong_sign.L28,
             at: {direction: plain}, given: {side: -1}}
          - {id: stress.steer_70m.clears.whitened, beside: truth.steer.whitened.sign.L28,
             at: {direction: whitened}, given: {side: 1}}
      - experiment: [steering_arms, steering_null]
        claims:
          - {id: stress.steer_70m.clears.v1, beside: truth.steer.v1.A.L28, at: {direction: v1}, given: {side: -1}}
          - {id: stress.steer_70m.clears.perp, beside: truth.steer.perp.sign.L28,
             at: {direction: perp}, given: {side: 1}}
