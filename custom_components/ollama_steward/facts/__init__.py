"""What is true of the home, worked out and worded by code. It changes nothing."""
