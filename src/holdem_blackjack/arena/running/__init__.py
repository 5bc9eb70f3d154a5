"""Playing a match's deals: jobs, the workers that do them, and checkpoints."""
