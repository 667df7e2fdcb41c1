# Stimuli by N. Trillard (github.com/ntrillard/logit-steering), under CC BY 4.0. The layout is ours.
prompts:
  - The sun rose over the quiet town
  - The waves crashed gently on the beach
targets:
  - A dragon circled the ruined towers of the ancient kingdom
  - A knight drew his sword against the fire-breathing beast
  - The wizard's spell shattered the castle gates
neutrals:
  - The waves crashed gently on the beach
  - The sand was cool to the touch
  - The sun was warm over the water
held_out: [creature, creatures, evil, monsters, beast, horror, lurking, nightmare, demons]
neighbours: [fiend, goblin, ghoul, hag, wraith, apparition, chimera, basilisk, sorcery, enchantment, incantation, hex,
  curse, armored, blade, hilt, lance, shield, tyrant, dominion, tyranny, desolation]
unrelated: [table, pencil, window, cereal, kitchen, bicycle, morning, winter, door, chair, river, stone, leaf, bird,
  water, bread, walk, talk, sleep, eat, read, book, house, garden]
