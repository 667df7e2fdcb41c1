"""ntrillard's sparse logit steering: (model, concept, settings) -> a tidy table."""
