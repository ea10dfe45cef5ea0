"""Developer tools: the simulated house, the demo and the smoke test."""
