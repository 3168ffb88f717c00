"""Figures with a slider. Python computes every position in advance, and the browser only draws."""
