"""The fuzzer: its mutations, its limits, its checks, and a target for each reader."""
