"""Published claims, their tolerances and the verdicts on them. Nothing here imports pytest."""
