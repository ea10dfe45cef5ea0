"""The opt-in browser test. scripts/browser runs it, outside pytest."""
