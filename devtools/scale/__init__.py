"""How the agent behaves as a home grows, measured with no real model."""
