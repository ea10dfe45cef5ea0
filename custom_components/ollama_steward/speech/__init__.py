"""Wording in the user's language, and the few words that code must know."""
