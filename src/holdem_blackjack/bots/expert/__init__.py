"""`expert`: the solved game for two, and search guided by self-play everywhere else."""
