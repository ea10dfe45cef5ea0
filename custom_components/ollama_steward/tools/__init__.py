"""What a model may ask for, and the turning of its arguments into requests."""
