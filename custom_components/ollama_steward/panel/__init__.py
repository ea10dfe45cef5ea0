"""The sidebar panel: its WebSocket commands, and the page built from frontend/."""
