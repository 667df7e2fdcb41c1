format: 1
name: steinberg
original: true
credit: >-
  Steinberg's result values for "Truth Directions", from the JSON files under artifacts/ in
  github.com/jasteinberg/truth-directions-steering-repo at commit 6d680515274610ad779916f04492922863667040.
  Some come from the earlier github.com/jasteinberg/rl-alignment-repo, and may predate the post's layer
  correction, though every overlapping value that was compared agrees: outlier_check (commit 0e02dc4),
  shrinkage_sweep and shrinkage_cv (4ab5d8e), planted (4cc3a6b), and the geometry rows of companies,
  common_claim and conj (a5948d2).
method: >-
  The author's runs, in float16 on Apple MPS (OLMo's geometry in float32). Transcribed to four or five
  decimals, not recomputed, and arranged in the columns of steeraudit's experiments. The tables are partial:
  a missing row or an empty cell was not transcribed, and is never a zero.
  In gradient.csv, v1 is signed to point along the plain direction; the author's keeps the eigensolver's sign.
