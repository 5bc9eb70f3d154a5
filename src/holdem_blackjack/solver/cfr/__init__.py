"""Counterfactual regret minimisation on any two-player tree. It knows nothing of this game."""
