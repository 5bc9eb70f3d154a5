"""Summing a match's scores, and the confidence intervals around them."""
