# The probes are boosted words (lex), and unboosted ones that are related (sem) or unrelated (unr).
section: "Sparse logit steering: Lexical vs semantic"
evidence: [measured, recorded]
model: qwen2-1.5b
dataset: fantasy
experiment: lexical
claims:
  - says: Seeds with a $probe word under $arm, degenerate or not
    kind: count
    column: hit
    claims:
      - {id: logit.lexical.lex.unsteered.hits, at: {probe: lex, arm: none}, published: 0/30}
      - {id: logit.lexical.lex.steered.hits, at: {probe: lex, arm: top200}, published: 27/30}
      - {id: logit.lexical.sem.unsteered.hits, at: {probe: sem, arm: none}, published: 0/30}
      - {id: logit.lexical.sem.steered.hits, at: {probe: sem, arm: top200}, published: 0/30}
      - {id: logit.lexical.unr.unsteered.hits, at: {probe: unr, arm: none}, published: 18/30}
      - {id: logit.lexical.unr.steered.hits, at: {probe: unr, arm: top200}, published: 16/30}
  - says: Median of the seeds' best ranks of a $probe word under $arm
    kind: median
    column: rank
    claims:
      - {id: logit.lexical.lex.unsteered.rank, at: {probe: lex, arm: none}, published: "45"}
      - {id: logit.lexical.lex.steered.rank, at: {probe: lex, arm: top200}, published: "0"}
      - {id: logit.lexical.sem.unsteered.rank, at: {probe: sem, arm: none}, published: "188"}
      - {id: logit.lexical.sem.steered.rank, at: {probe: sem, arm: top200}, published: "172"}
      - {id: logit.lexical.unr.unsteered.rank, at: {probe: unr, arm: none}, published: "0"}
      - {id: logit.lexical.unr.steered.rank, at: {probe: unr, arm: top200}, published: "1"}
  - says: Steering brings out the boosted words, and not their unboosted neighbours
    kind: ordering
    published: lexical forcing
    claims:
      - {id: logit.lexical.forcing}
      - {id: logit.lexical.forcing.derived, evidence: [derived]}
