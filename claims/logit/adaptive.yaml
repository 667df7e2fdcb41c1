# In the author's code DYN PREFIX never reads the prefix: it is the fixed offset z_top200.
section: "Sparse logit steering: Static vs adaptive"
evidence: [measured, recorded]
model: qwen2-1.5b
dataset: fantasy
experiment: adaptive
claims:
  - says: Seeds that transport under $arm
    kind: count
    column: transport
    claims:
      - {id: logit.dynamic.static.transport, at: {arm: top200}, published: 3/30}
      - {id: logit.dynamic.prefix.transport, at: {arm: z_top200}, published: 1/30}
      - {id: logit.dynamic.self.transport, at: {arm: dyn_self}, published: 0/30}
  - says: Cosine of $arm with the static offset
    column: cosine
    claims:
      - {id: logit.dynamic.prefix.cos, at: {arm: z_top200}, published: "+0.955", experiment: other_ranking}
      - {id: logit.dynamic.self.cos, at: {arm: dyn_self}, published: "+0.013", kind: median}
  - says: Both recomputed offsets have a cosine near 1 with the static one
    kind: at_least
    published: "1.0"
    hedged: true
    experiment: [adaptive, other_ranking]
    discrepancy:
      observed: "0.013"
      cause: It holds for DYN PREFIX, at 0.955, which may be all that is meant. For DYN SELF the post prints 0.013
    claims:
      - {id: logit.dynamic.barely_changes}
      - {id: logit.dynamic.barely_changes.derived, evidence: [derived]}
  - says: The static offset transports, and neither recomputed one does better
    kind: ordering
    published: no help
    claims:
      - {id: logit.dynamic.no_help}
      - id: logit.dynamic.no_help.derived
        says: The printed static count is above no steering by Fisher's test, and neither recomputed count is higher
        evidence: [derived]
