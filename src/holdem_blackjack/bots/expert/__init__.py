"""`expert`: the solved game for two, and networks with search everywhere else."""
