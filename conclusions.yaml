# The first screen of the report: each post's main conclusions, and the claims that each rests on.
# How a conclusion stands is computed from the verdicts of those claims. See docs/report.md.
Truth Directions:
  - says: Raw scores mislead, as shuffled labels separate in sample and random directions score too
    claims: [truth.cover.*, truth.shuffled.*, truth.planted.*, truth.neps.*, truth.pr.*, truth.null.*]
  - says: Probes beat the null from pythia-410m upwards, on most datasets, and transfer between some
    claims: [truth.scale.*, truth.sweep.*, truth.depth.cities.*, truth.transfer.*, truth.likely.*]
  - says: Where the class gap is weak, the mass-mean probe finds the top noise axis, in OLMo too
    claims: [truth.rogue.*, truth.depth.counterfact.*, truth.decode.counterfact.*, truth.decode.plain.*,
             truth.decode.v1.*, truth.extra.*, truth.olmo.*]
  - says: On pythia-2.8b, eleven statements that lose a massive activation make that axis; 1.4b has none
    claims: [truth.massive.*, truth.outlier.*, truth.p14.*]
  - says: Steering along that probe pushes the wrong way, as the score's gradient predicts
    claims: [truth.steer.plain.*, truth.steer.v1.*, truth.steer.inversion_confined, truth.steer.cities.*,
             truth.grad.plain.*, truth.grad.v1*, truth.grad.sign_predicts*, truth.grad.cities.*, truth.grad.dominance]
  - says: Whitening, or projecting the axis out, restores decoding and the sign of steering
    claims: [truth.whitened.*, truth.decode.perp.*, truth.plane.*, truth.shrink.*, truth.steer.whitened.*,
             truth.steer.perp.*, truth.steer.corrections_fail_early, truth.grad.whitened.*, truth.grad.perp*,
             truth.grad.e2.*]
Sparse logit steering:
  - says: An offset on the top 150 to 300 tokens brings out held-out words, rarely and for some concepts
    claims: [logit.k.*, logit.general.*, logit.stats.pooled.*, logit.stats.test_d.*, logit.stats.headline*]
  - says: The effect needs the part of the offset that lies outside the unembedding's row space
    claims: [logit.lambda.*, logit.stats.lambda075.*, logit.stats.holm.*, logit.factorial.roww_proj]
  - says: No single coordinate carries it; which tokens are boosted, and by how much, both matter
    claims: [logit.ablation.*, logit.factorial.*200, logit.factorial.normalization]
  - says: It forces the boosted words and not their meaning, and recomputing it does not help
    claims: [logit.lexical.*, logit.stats.lex.*, logit.dynamic.*]
