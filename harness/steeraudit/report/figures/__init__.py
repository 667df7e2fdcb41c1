"""Figures: ``canvas`` renders a chart, and the other modules draw one kind each from plain data frames."""
