"""Audits, backups, restores and expiry."""
