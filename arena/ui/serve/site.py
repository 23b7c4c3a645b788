"""The web site around textual-serve, which runs one game for each open page."""

from collections.abc import Awaitable, Callable
from importlib.resources import files
from urllib.parse import urlsplit

from aiohttp import web
from textual_serve.server import Server

MOST_VISITORS = 24

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
# The page may ask nothing of any other host, and no other page may frame it.
_POLICY = "default-src 'self' 'unsafe-inline' data:; frame-ancestors 'none'"


class Site:
    """A `private` site answers only to loopback names, which defeats DNS rebinding."""

    def __init__(self, command: str, host: str, *, private: bool) -> None:
        self._games = Server(command)
        self._names = {host.lower(), *_LOOPBACK_NAMES} if private else None
        self._visitors = 0

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard])
        app.router.add_get("/", self._page)
        app.router.add_get("/ws", self._play)
        app.router.add_get("/download/{key}", self._games.handle_download)
        app.router.add_static("/static", self._games.statics_path)
        return app

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        if self._names and request.url.host not in self._names:
            raise web.HTTPForbidden(text="This game is private. `arena serve --shared` opens it.")
        # A browser lets any page open a socket to any host, and only says which page asked.
        origin = request.headers.get("Origin")
        if origin is not None and urlsplit(origin).netloc != request.host:
            raise web.HTTPForbidden(text="Other sites may not reach this game.")
        return await handler(request)

    async def _page(self, request: web.Request) -> web.Response:
        page = files(__package__).joinpath("page.html").read_text(encoding="utf-8")
        headers = {"Content-Security-Policy": _POLICY}
        return web.Response(text=page, content_type="text/html", headers=headers)

    async def _play(self, request: web.Request) -> web.StreamResponse:
        if self._visitors == MOST_VISITORS:
            raise web.HTTPServiceUnavailable(text="The stands are full.")
        self._visitors += 1
        try:
            return await self._games.handle_websocket(request)
        finally:
            self._visitors -= 1
