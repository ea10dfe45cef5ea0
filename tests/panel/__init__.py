"""The panel's commands, over a real WebSocket."""
