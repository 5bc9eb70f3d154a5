"""A player's mistakes, sorted into habits, and what each habit costs them."""
