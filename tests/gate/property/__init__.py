"""A stateful property test of the gate, watched from the service bus."""
