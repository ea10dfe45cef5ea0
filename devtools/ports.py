"""Ports on the loopback interface."""

import os
import socket

from .errors import UsageError

LOOPBACK = "127.0.0.1"


def available_port(wanted: int = 0) -> int:
    """Return `wanted` if nothing listens on it; for 0, return any free port."""
    try:
        with socket.create_server((LOOPBACK, wanted)) as probe:
            port: int = probe.getsockname()[1]
    except OSError as err:
        reason = os.strerror(err.errno) if err.errno else err
        raise UsageError(f"Cannot listen on port {wanted}: {reason}.") from err
    return port
