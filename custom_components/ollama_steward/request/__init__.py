"""What a user asked for, as plain typed data."""
