"""Speed and size, measured beside the peers. Run `python -m benchmarks --help`."""
