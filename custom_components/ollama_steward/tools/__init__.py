"""What a model may ask for, and the checking of its arguments."""
