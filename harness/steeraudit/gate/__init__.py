"""Whether a run's values have moved from those of an accepted run. ``docs/gate.md`` gives the rules."""
