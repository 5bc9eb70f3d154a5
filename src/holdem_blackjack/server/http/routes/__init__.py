"""The public routes: the page, the API under `/api/v1`, and what monitors ask."""
