"""Words: what code says, and how it reads a sentence. One data file a language."""
