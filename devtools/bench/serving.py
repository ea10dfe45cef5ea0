"""Serve HTTP on loopback, from one handler."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from ..ports import LOOPBACK


@asynccontextmanager
async def serving(url: str, handler: Handler) -> AsyncIterator[None]:
    """Pass every request at `url`'s port to the handler meanwhile."""
    application = web.Application()
    application.router.add_route("*", "/{path:.*}", handler)
    # Cancelling a proxy's handler closes its own connection, which stops the model.
    runner = web.AppRunner(application, handler_cancellation=True, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, LOOPBACK, int(url.rpartition(":")[2])).start()
        yield
    finally:
        await runner.cleanup()
