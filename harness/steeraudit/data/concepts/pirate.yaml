# Stimuli by N. Trillard (github.com/ntrillard/logit-steering), under CC BY 4.0. The layout is ours.
prompts:
  - The sun rose over the quiet town
  - The waves crashed gently on the beach
targets:
  - The pirate captain sailed his ship across the sea
  - The crew buried the chest of gold on the island
  - The sailor spotted a ship on the horizon
neutrals:
  - The sheep grazed in the meadow
  - The cows walked to the barn
  - The farmer harvested the wheat
held_out: [ship, captain, crew, treasure, island, gold, sail, sea, loot]
