# The first two tables have no unsteered row. Every one that the post prints for these words is 0/30.
section: "Sparse logit steering: Notes"
evidence: [derived]
claims:
  - {id: logit.stats.lex.p, says: Fisher's p for boosted words against no steering, kind: at_most, published: "0.001"}
  - {id: logit.stats.lambda075.p, says: Fisher's p for the blend at 0.75 against no steering, published: "0.024"}
  - {id: logit.stats.test_d.p, says: Fisher's p for the top 200 against no steering in Test D, published: "0.052"}
  - {id: logit.stats.pooled.p, says: Fisher's p for the three K together against no steering, published: "0.199"}
  - {id: logit.stats.holm.cells, says: Blends in the family that Holm's method corrects for, published: "4"}
  - id: logit.stats.holm.p
    says: Holm's p for the blend at 0.75, which the post does not print and we worked out from its counts
    published: "0.095"
    beside: logit.stats.holm.not_significant
  - id: logit.stats.holm.steps
    says: Holm's p for each blend is the largest Bonferroni p of the subsets of the family that include it
    kind: equality
    published: Holm's method
    by_construction: true
  - kind: ordering
    published: not significant
    claims:
      - {id: logit.stats.holm.not_significant, says: Holm's p for the blend at 0.75 is above 0.05}
      - {id: logit.stats.headline_not_significant, says: Fisher's p is above 0.05 for Test D and for the three K together}
  - says: Successes of the three K together
    published: 8/90
    claims:
      - {id: logit.stats.pooled.count.derived, kind: text}
      - {id: logit.stats.pooled.count, kind: count, evidence: [measured, recorded],
         experiment: k_window, model: qwen2-1.5b, dataset: fantasy}
  - id: logit.ext.actadd.window
    says: In the ActAdd paper, part of a vector steers one prompt better than all of it
    published: 70% of dimensions against 100%
    not_checkable: It is quoted from another paper
