"""The ways in which a server fails, each with one name."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from http import HTTPStatus

import httpx
import ollama


class Fault(StrEnum):
    """A cause that can be told to the user."""

    UNREACHABLE = "unreachable"
    TIMEOUT = "timeout"
    UNAUTHORIZED = "unauthorized"
    MISSING_MODEL = "missing_model"
    NO_TOOLS = "no_tools"
    NOT_OLLAMA = "not_ollama"
    SERVER_ERROR = "server_error"
    CUT_SHORT = "cut_short"
    CONTEXT_TOO_SMALL = "context_too_small"


class ModelError(Exception):
    """The model gave no usable reply."""

    def __init__(self, fault: Fault, detail: str = "") -> None:
        super().__init__(f"{fault}: {detail}" if detail else fault)
        self.fault = fault


@contextmanager
def naming_faults() -> Iterator[None]:
    """Turn the client's exceptions into ModelError."""
    try:
        yield
    except ollama.ResponseError as error:
        raise ModelError(_fault_of(error), str(error)[:200]) from error
    except (
        ConnectionError,
        httpx.ConnectError,
        httpx.ConnectTimeout,
        httpx.InvalidURL,
    ) as error:
        raise ModelError(Fault.UNREACHABLE, str(error)) from error
    except (TimeoutError, httpx.TimeoutException) as error:
        raise ModelError(Fault.TIMEOUT) from error
    except httpx.HTTPError as error:
        raise ModelError(Fault.CUT_SHORT, str(error)) from error
    except (ValueError, TypeError, AttributeError) as error:
        # The client parses whatever comes back without looking at it first.
        raise ModelError(Fault.NOT_OLLAMA, type(error).__name__) from error


def _fault_of(error: ollama.ResponseError) -> Fault:
    text = str(error.error)
    match error.status_code:
        case HTTPStatus.UNAUTHORIZED | HTTPStatus.FORBIDDEN:
            return Fault.UNAUTHORIZED
        case HTTPStatus.NOT_FOUND:
            return Fault.MISSING_MODEL if text.startswith("model") else Fault.NOT_OLLAMA
        case HTTPStatus.BAD_REQUEST if "does not support tools" in text:
            return Fault.NO_TOOLS
    return Fault.SERVER_ERROR
