"""Set-up in the UI: an entry for each server, a subentry for each agent or AI task."""
