"""What the tests, the benchmarks and the scripts share, so that none imports another."""
