"""Bots that run in a process of their own, and speak JSON lines."""
