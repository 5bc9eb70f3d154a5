"""Pure functions from a `Room` and the engine's `View` to the structs in `protocol`."""
