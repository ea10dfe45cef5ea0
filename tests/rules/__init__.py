"""Rules, reminders, timers and messages."""
