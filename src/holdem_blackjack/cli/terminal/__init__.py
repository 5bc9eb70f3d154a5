"""The screens that `hbj play` and `hbj join` share."""
