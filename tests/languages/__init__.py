"""Every language: its data, and what is said in it."""
