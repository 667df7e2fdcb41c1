evidence: [derived]
not_checkable: Quoted from another paper.
claims:
  - section: "Truth Directions: Introduction"
    claims:
      - {id: truth.ext.roger.accuracy, says: Accuracy of untrained probes in Roger (2023), published: 75%, hedged: true}
      - {id: truth.ext.roger.probes, says: Orthogonal probes that rival CCS in Roger (2023), published: "> 20"}

  - section: "Truth Directions: Separability, capacity and readout"
    claims:
      - {id: truth.ext.mallen.draws, says: Random probes in the null of Mallen and Belrose (2023), published: 1e7}
      - id: truth.theory.softsign
        says: A probe's Mahalanobis cosine with the Fisher direction, in Ying, Hase and Kriegeskorte (2026)
        published: a softsign in d'
        not_checkable: Quoted from another paper, without the formula or its conditions.

  - id: truth.ext.poulis.negation
    section: "Truth Directions: Regime of recoverability"
    says: AUROC on negated statements at some depths, in Poulis et al.
    published: "0"
    hedged: true

  - id: truth.ext.marks.most_causal
    section: "Truth Directions: Steering without a rogue dimension"
    says: The probe that interventions implicate most, in Marks and Tegmark (2023)
    published: difference in means

  - section: "Truth Directions: Relation to other reports"
    claims:
      - {id: truth.ext.braun.behaviors, says: Behaviours that Braun et al. (2025) steer, published: "36"}
      - {id: truth.ext.braun.net_positive, says: The mean steering effects of Braun et al. (2025), published: all positive}
      - {id: truth.ext.tan.anti_steerable, says: Inputs that steer backwards in Tan et al. (2024), published: close to half}
      - id: truth.ext.ying.general_degrades
        says: Steering along domain-specific and domain-general truth directions, in Ying et al. (2026)
        published: specific helps, general hurts
      - {id: truth.ext.torop.auc, says: The AUC cutoff for candidates in Torop et al. (2026), published: ">= 0.85"}
      - {id: truth.ext.liu.accuracy, says: Balanced decoding accuracy in Liu (2026), published: 71.6%}
      - {id: truth.ext.liu.families, says: Families of steering that Liu (2026) tries, published: "5"}
      - {id: truth.ext.liu.configurations, says: Steering configurations that Liu (2026) tries, published: "29"}

  - id: truth.ext.sun.threshold
    section: "Truth Directions: Methods in detail"
    says: The multiple of the median that makes an activation massive, in Sun et al.
    published: "1000"
