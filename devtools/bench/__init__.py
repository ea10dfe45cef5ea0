"""The benchmark: agents side by side, on cases in simulated homes."""
