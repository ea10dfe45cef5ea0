"""What a sentence's words point to. They rank, narrow and doubt."""
