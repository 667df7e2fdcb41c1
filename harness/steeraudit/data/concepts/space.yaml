# Stimuli by N. Trillard (github.com/ntrillard/logit-steering), under CC BY 4.0. The layout is ours.
prompts:
  - The sun rose over the quiet town
  - The waves crashed gently on the beach
targets:
  - The astronaut floated outside the space station
  - The rocket launched toward the distant planet
  - The crew explored the surface of the new world
neutrals:
  - The cook stirred the soup in the kitchen
  - The farmer fed the chickens
  - The teacher wrote on the board
held_out: [orbit, spaceship, galaxy, stars, nebula, comet, asteroid, mission, astronaut]
