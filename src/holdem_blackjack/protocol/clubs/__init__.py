"""The bodies and replies of the requests about clubs."""
