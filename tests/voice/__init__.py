"""Tests that speak to the agent through a satellite and a pipeline."""
