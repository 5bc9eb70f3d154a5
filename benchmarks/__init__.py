"""Only what measures. Run each as `python -m benchmarks.NAME`."""
