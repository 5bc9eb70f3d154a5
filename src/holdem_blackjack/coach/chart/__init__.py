"""Simple strategies for two and six seats. The page and the measured bot share their data."""
