"""Developer tools: the simulated house, the demo and the benchmarks."""
