"""The audit's experiments on a user's own model and data, and what they mean in plain words."""
