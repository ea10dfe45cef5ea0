"""Working out the answers to queries, and wording them."""
