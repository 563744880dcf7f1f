"""Eight phones on loopback play at the real app. Run `python -m tests.bench.phones`.

The phones are sockets in another process. Each taps as soon as it is offered a check or a call.
"""

import argparse
import asyncio
import multiprocessing
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from tests.bench.smoothness import FULL_HD, Steps, run_loop, spread

PHONES = 8


async def play(address, code, taps):
    import aiohttp

    delays, unreached, tapped_at, done = [], set(), 0.0, asyncio.Event()

    async def phone(session, number):
        nonlocal tapped_at
        socket = await session.ws_connect(f"http://{address}/socket", origin=f"http://{address}")
        await socket.send_json({"type": "enter", "code": code})
        await socket.send_json({"type": "ask", "name": f"Guest {number}", "face": number + 1})
        answered = None
        async for message in socket:
            screen = message.json()
            if number in unreached:
                unreached.remove(number)
                if not unreached:
                    delays.append(1000 * (time.perf_counter() - tapped_at))
                if len(delays) == taps:
                    done.set()
            offers = screen.get("dock", {}).get("offers", ())
            commands = [each["command"] for each in offers if each.get("tone") == "call"]
            commands += [each["command"] for each in offers if each["label"] == "Next hand" and not number]
            if commands and screen["revision"] != answered:
                answered = screen["revision"]
                await asyncio.sleep(0.2)
                if commands[0]["do"] == "Act":
                    unreached.update(range(PHONES))
                    tapped_at = time.perf_counter()
                await socket.send_json({"type": "play", "revision": answered, "command": commands[0]})

    async with aiohttp.ClientSession() as session:
        tasks = [asyncio.create_task(phone(session, number)) for number in range(PHONES)]
        await done.wait()
        for task in tasks:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
    print(f"A tap reaches all {PHONES} phones, {len(delays)} times: {spread(delays)}")


def guests(*arguments):
    asyncio.run(play(*arguments))


def main():
    from msgspec.structs import replace

    from game.phones.addresses import Address
    from game.play.club import Club
    from game.play.work import Worker
    from scenes.launch.routes import ROUTES
    from scenes.shell import destinations as to
    from scenes.shell.app import App
    from scenes.shell.loop import Loop

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=120)
    parser.add_argument("--cpu-time", action="store_true", help="time frames by CPU, on a busy machine")
    options = parser.parse_args()
    clock = time.thread_time if options.cpu_time else time.perf_counter
    with (
        tempfile.TemporaryDirectory() as folder,
        Worker() as worker,
        closing(Club(Path(folder), worker, 1)) as club,
    ):
        app = App(club, worker, ROUTES, FULL_HD)
        steps = Steps(app, clock)
        app.open(to.Lobby(address=Address("127.0.0.1", 0)))
        night = app.phones
        night.gathered.clear()
        arguments = str(night.address), night.code, options.taps
        phones = multiprocessing.get_context("spawn").Process(target=guests, args=arguments)
        phones.start()

        def host(step, seconds, events):
            for guest in night.waiting:
                night.let_in(guest)
            if len(night.gathered) == PHONES:
                plan = replace(club.next_plan("game-night"), players=tuple(night.players))
                night.start(club.start_home(plan))
                app.switch_to(to.Home(night.table))
            drew = steps.time(step, seconds, events) if night.table else step(seconds, events)
            app.running = phones.is_alive()
            return drew

        run_loop(Loop(app), host)
        app.use_phones(None)
    print(f"1920x1080, {steps}")


if __name__ == "__main__":
    main()
