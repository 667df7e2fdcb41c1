section: "Sparse logit steering: Causal factorial"
evidence: [measured, recorded]
model: qwen2-1.5b
dataset: fantasy
experiment: factorial
claims:
  - says: Seeds that transport under $arm
    kind: count
    column: transport
    claims:
      - {id: logit.factorial.rand200, at: {arm: rand200}, published: 0/6}
      - {id: logit.factorial.magmatch200, at: {arm: magmatch200}, published: 0/6}
      - {id: logit.factorial.shuffle200, at: {arm: shuffle200}, published: 0/6}
      - {id: logit.factorial.equal200, at: {arm: equal200}, published: 0/6}
      - {id: logit.factorial.roww_proj, at: {arm: top200_l100}, published: 0/6}
      - {id: logit.factorial.raw_t200, at: {arm: raw_top200}, published: 2/6}
      - {id: logit.factorial.perz_t200, at: {arm: perz_top200}, published: 2/6}
  - id: logit.factorial.normalization
    says: At K = 200, the four normalizations transport equally often
    kind: equality
    published: no material change
