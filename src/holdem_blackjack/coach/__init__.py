"""The coach: reviews, odds and statistics."""
