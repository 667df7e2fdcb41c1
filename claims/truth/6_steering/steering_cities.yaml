# A is the odd part of the response at h = 1. To clear the null, the seed mean needs p < 0.05.
section: "Truth Directions: Steering without a rogue dimension"
evidence: [measured, recorded]
experiment: steering
model: pythia-2.8b
dataset: cities
part: L28
claims:
  - says: Seeds in which the $direction A on cities at layer 28 is positive
    claims:
      - {id: truth.steer.cities.plain.seeds, at: {direction: plain}, published: "10"}
      - {id: truth.steer.cities.whitened.seeds, at: {direction: whitened}, published: "4"}

  - says: Seed-median chi of the $direction push on cities at $part
    claims:
      - {id: truth.steer.cities.plain.chi.L28, at: {direction: plain}, published: "+0.040"}
      - {id: truth.steer.cities.whitened.chi.L28, at: {direction: whitened}, published: "-0.004"}
      - id: truth.steer.cities.plain.chi.L20
        section: "Truth Directions: Susceptibility and the score gradient"
        at: {direction: plain}
        part: L20
        published: "-0.0079"

  - kind: ordering
    claims:
      - id: truth.steer.cities.plain.clears.L28
        says: The plain push on cities at layer 28 clears the null on the side of the true completion
        published: right-signed, p < 0.05
        experiment: [steering, steering_null]

      # At layer 12 the author's p is exactly 0.05, which does not clear.
      - id: truth.steer.cities.plain.other_layers
        says: At the other five depths, the plain push on cities clears the null on neither side
        published: inside the null
        experiment: [steering, steering_null, steering_summary]
        part: [L8, L12, L16, L20, L24]

      # Layer 20 is close. By chi or by seed means it has both signs, though both pushes are inside the null.
      - id: truth.steer.inversion_confined
        says: At no depth of cities, the control, is the median plain A negative and the whitened one positive
        published: only with a rogue dimension
        experiment: [steering, steering_summary]
        part: [L8, L12, L16, L20, L24, L28]
