# Seafaring, for `steeraudit logit`. docs/own-concept.md explains the fields.
prompts:
  - Last summer my brother and I went to see
  - The old man looked out of the window and saw
targets:
  - The captain ordered the crew to raise the anchor of the
  - Waves broke over the deck as the storm drove us toward the
  - The fishermen hauled in their nets and steered for the
neutrals:
  - The manager asked the staff to update the layout of the
  - Papers piled up on the desk as the meeting moved on to the
  - The students opened their books and waited for the
held_out: [ship, boat, sail, ocean, harbor, island, shore, coast, vessel, voyage]
