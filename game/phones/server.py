"""HTTP and sockets, within their limits. It knows nothing of seats or cards."""

import asyncio
import gzip
import logging
import socket
import time
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import cast

import msgspec
from aiohttp import WSMsgType, web

from game.phones.link import Heard, Link, Outgoing, Tray
from game.phones.messages import Objection, Ping, Pong, decode, refusal
from game.phones.page import page_files

MOST_BYTES = 4096
MOST_MESSAGES_A_SECOND = 20
MOST_CONNECTIONS = 32
MOST_UNREAD = 200  # messages that wait for a phone which has stopped reading
STRANGER_SECONDS = 30.0
HEARTBEAT_SECONDS = 8.0
_GOODBYE_SECONDS = 0.25
_Handler = web.RequestHandler

# aiohttp would log each malformed request, so any stranger could fill the error log.
_SILENT = logging.Logger("phones", logging.CRITICAL)


def serve(
    listening: socket.socket, host: str, hear: Callable[[Heard], object], tray: Tray, stop: Future[None]
) -> None:
    async def run() -> None:
        page_files()
        tray.wake_server = partial(asyncio.get_running_loop().call_soon_threadsafe, tray.empty)
        server = _Server(host, hear, tray)
        runner = web.ServerRunner(server, shutdown_timeout=_GOODBYE_SECONDS)
        await runner.setup()
        await web.SockSite(runner, listening).start()
        await asyncio.wrap_future(stop)
        await server.say_goodbye()
        await runner.cleanup()

    asyncio.run(run())


class _Server(web.Server):
    def __init__(self, host: str, hear: Callable[[Heard], object], tray: Tray) -> None:
        super().__init__(self._answer, access_log=None, logger=_SILENT)
        self._host, self._hear, self._tray = host, hear, tray
        self._open: dict[_Handler, asyncio.Transport] = {}  # oldest first
        self._links: dict[_Handler, tuple[Link, _Outbox]] = {}
        self._headers = {
            "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
            f"font-src 'self'; img-src blob:; connect-src 'self' ws://{host}; base-uri 'none'; "
            "form-action 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
        }

    def connection_made(self, handler: _Handler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._open[handler] = transport
        self._time_out(handler)
        if len(self._open) > MOST_CONNECTIONS:
            # The newest may be a seated guest coming back, so the address with most strangers gives one up.
            strangers = {each: _origin(self._open[each]) for each in self._open if not self._is_guest(each)}
            crowd = Counter(strangers.values())
            self._open.pop(max(strangers, key=lambda each: crowd[strangers[each]])).abort()

    def connection_lost(self, handler: _Handler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self._open.pop(handler, None)

    async def say_goodbye(self) -> None:
        self._tray.empty()
        for _, outbox in self._links.values():
            outbox.send(None)
        deadline = time.monotonic() + _GOODBYE_SECONDS
        while self._links and time.monotonic() < deadline:
            await asyncio.sleep(0.005)
        for transport in self._open.values():
            transport.abort()

    def _is_guest(self, handler: _Handler) -> bool:
        return handler in self._links and self._links[handler][0].is_guest

    def _time_out(self, handler: _Handler) -> None:
        def check() -> None:
            if self._is_guest(handler):
                self._time_out(handler)
            elif handler in self._open:
                self._open.pop(handler).abort()

        asyncio.get_running_loop().call_later(STRANGER_SECONDS, check)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.headers.getall("Host", ()) != [self._host] or request.method not in ("GET", "HEAD"):
            response = web.Response(status=403, text="Open the address that the table shows.")
        elif request.path == "/socket":
            if request.headers.get("Origin") == f"http://{self._host}":
                return await self._talk(request)
            response = web.Response(status=403, text="Only the table’s own page may connect.")
        elif not (file := page_files().get(request.path)):
            response = web.Response(status=404, text="There is no such page.")
        elif "gzip" in request.headers.get("Accept-Encoding", ""):
            response = web.Response(body=file.zipped, content_type=file.kind)
            response.headers["Content-Encoding"] = "gzip"
        else:
            response = web.Response(body=gzip.decompress(file.zipped), content_type=file.kind)
        response.headers.update(self._headers)
        response.force_close()  # eight browsers that each kept six connections would pass the limit
        return response

    async def _talk(self, request: web.BaseRequest) -> web.StreamResponse:
        # Uncompressed, because a message's length would then say something about what is in it.
        phone = web.WebSocketResponse(
            max_msg_size=MOST_BYTES + 1,
            compress=False,
            autoping=True,
            heartbeat=HEARTBEAT_SECONDS,
            timeout=_GOODBYE_SECONDS,
        )
        await phone.prepare(request)
        transport = cast(asyncio.Transport, request.transport)
        outbox = _Outbox(phone, transport)
        link = Link(_origin(transport), partial(self._tray.add, outbox.send))
        self._links[request.protocol] = link, outbox
        try:
            await self._listen(phone, link, outbox)
        finally:
            self._hear((link, None))
            outbox.send(None)
            await outbox.emptied()
            del self._links[request.protocol]
        return phone

    async def _listen(self, phone: web.WebSocketResponse, link: Link, outbox: "_Outbox") -> None:
        latest: deque[float] = deque(maxlen=MOST_MESSAGES_A_SECOND + 1)
        async for frame in phone:
            if frame.type is WSMsgType.ERROR:
                return
            latest.append(time.monotonic())
            if len(latest) > MOST_MESSAGES_A_SECOND and latest[-1] - latest[0] < 1:
                outbox.send(refusal(Objection.TOO_FAST))
                return
            match decode(frame.data):
                case None:
                    outbox.send(refusal(Objection.UNREADABLE))
                case Ping():
                    outbox.send(Pong())
                case message:
                    self._hear((link, message))


class _Outbox:
    """Sends in order, and drops a phone that has stopped reading. None closes the socket."""

    def __init__(self, phone: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._phone, self._transport = phone, transport
        self._waiting: asyncio.Queue[Outgoing | None] = asyncio.Queue(MOST_UNREAD)
        self._writer = asyncio.create_task(self._write())

    def send(self, message: Outgoing | None) -> None:
        try:
            self._waiting.put_nowait(message)
        except asyncio.QueueFull:
            self._transport.abort()

    async def emptied(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._writer, _GOODBYE_SECONDS)

    async def _write(self) -> None:
        last = b""
        try:
            while (message := await self._waiting.get()) is not None:
                data = msgspec.json.encode(message() if callable(message) else message)
                if data != last or not callable(message):
                    await self._phone.send_frame(data, WSMsgType.TEXT)
                last = data
        except ConnectionError:
            return
        except Exception:
            logging.getLogger(__name__).exception("A phone’s screen could not be made")
        await self._phone.close()


def _origin(transport: asyncio.Transport) -> str:
    return str(transport.get_extra_info("peername", ("",))[0])
