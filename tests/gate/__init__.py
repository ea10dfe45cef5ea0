"""The gate rules, each watched from the service bus."""
