format: 1
name: steinberg
credit: >-
  Steinberg's result values for "Truth Directions", from snr_sweep.json and olmo_goNogo.json under
  artifacts/ in github.com/jasteinberg/truth-directions-steering-repo at commit
  6d680515274610ad779916f04492922863667040.
method: >-
  The author's runs, in float16 on Apple MPS. Transcribed to four decimals, not recomputed. The tables are
  partial: on pythia-2.8b, nine datasets have only their selected layer. A missing row is never a zero.
rounded: true
