"""What exists: the exposed devices, what they can do, and which a sentence means."""
