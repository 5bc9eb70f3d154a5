"""Any number of players: policy and value networks, and the self-play that trains them."""
