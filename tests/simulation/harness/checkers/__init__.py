"""Each looks only at what clients were sent and what the database holds."""
