"""Talking to the model server. This package knows nothing of homes."""
