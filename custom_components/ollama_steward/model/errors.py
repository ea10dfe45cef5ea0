"""The ways in which a server fails, each with one name."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from http import HTTPStatus
from ssl import SSLError

import httpx

_DETAIL_LIMIT = 200


class Fault(StrEnum):
    """A cause that can be told to the user."""

    UNREACHABLE = "unreachable"
    TLS = "tls"
    TIMEOUT = "timeout"
    UNAUTHORIZED = "unauthorized"
    MISSING_MODEL = "missing_model"
    CLOUD = "cloud"
    NO_TOOLS = "no_tools"
    NOT_OLLAMA = "not_ollama"
    SERVER_ERROR = "server_error"
    BUSY = "busy"
    CUT_SHORT = "cut_short"
    TOO_LONG = "too_long"
    CONTEXT_TOO_SMALL = "context_too_small"


_BY_WORDS = {
    "invalid model name": Fault.MISSING_MODEL,
    "does not support tools": Fault.NO_TOOLS,
    "requires --jinja": Fault.NO_TOOLS,
    "requires --enable-auto-tool-choice": Fault.NO_TOOLS,
    "server busy": Fault.BUSY,
    "maximum context length": Fault.CONTEXT_TOO_SMALL,
    "exceeds the context length": Fault.CONTEXT_TOO_SMALL,
    "exceeds the available context": Fault.CONTEXT_TOO_SMALL,
}
_BY_STATUS: dict[int, Fault] = {
    HTTPStatus.UNAUTHORIZED: Fault.UNAUTHORIZED,
    HTTPStatus.FORBIDDEN: Fault.UNAUTHORIZED,
    HTTPStatus.NOT_FOUND: Fault.NOT_OLLAMA,
    HTTPStatus.METHOD_NOT_ALLOWED: Fault.NOT_OLLAMA,
    HTTPStatus.TOO_MANY_REQUESTS: Fault.BUSY,
    HTTPStatus.GATEWAY_TIMEOUT: Fault.TIMEOUT,
}


class ModelError(Exception):
    """The model gave no usable reply."""

    def __init__(self, fault: Fault, detail: str = "") -> None:
        self.fault = fault
        self.detail = detail[:_DETAIL_LIMIT]
        super().__init__(f"{fault}: {self.detail}" if detail else fault)


@contextmanager
def naming_faults() -> Iterator[None]:
    """Turn what goes wrong in a request, or in reading its reply, into ModelError."""
    try:
        yield
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL) as error:
        fault = Fault.TLS if _is_about_tls(error) else Fault.UNREACHABLE
        raise ModelError(fault, str(error)) from error
    except (TimeoutError, httpx.TimeoutException) as error:
        raise ModelError(Fault.TIMEOUT) from error
    except (httpx.HTTPError, SSLError) as error:
        raise ModelError(Fault.CUT_SHORT, str(error)) from error
    except (
        AttributeError,
        LookupError,
        OverflowError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        # Not JSON, or JSON of another shape.
        raise ModelError(Fault.NOT_OLLAMA, type(error).__name__) from error


def _is_about_tls(error: BaseException | None) -> bool:
    while error and not isinstance(error, SSLError):
        error = error.__cause__ or error.__context__
    return error is not None


def refusal(status: int, text: str) -> ModelError:
    """Name an error that the server sent, as a status or inside a stream."""
    return ModelError(_fault_of(status, text.casefold()), text or f"HTTP {status}")


def _fault_of(status: int, text: str) -> Fault:
    if status == HTTPStatus.NOT_FOUND and text.startswith(("model", "the model")):
        return Fault.MISSING_MODEL
    if status == HTTPStatus.SERVICE_UNAVAILABLE and text == "loading model":
        return Fault.BUSY
    for words, fault in _BY_WORDS.items():
        if words in text:
            return fault
    if httpx.codes.is_redirect(status):
        return Fault.NOT_OLLAMA
    return _BY_STATUS.get(status, Fault.SERVER_ERROR)
