"""A server's address as people type it."""

from yarl import URL

_DEFAULT_PORT = 11434
_API_SUFFIXES = ("/api/tags", "/api/chat", "/api", "/chat/completions", "/v1")


def normalise_url(typed: str) -> str:
    """Return the base URL of a server, or raise ValueError."""
    text = typed.strip()
    has_scheme = "://" in text
    url = URL(text if has_scheme else f"http://{text}")
    if url.scheme not in {"http", "https"} or not url.host or url.user or " " in text:
        raise ValueError("Not the address of an HTTP server")
    if not has_scheme and url.explicit_port is None:
        url = url.with_port(_DEFAULT_PORT)
    path = url.path.rstrip("/")
    for suffix in _API_SUFFIXES:
        path = path.removesuffix(suffix)
    return str(url.with_path(path)).rstrip("/")
