"""Connections, transactions, the tables and their migrations."""
