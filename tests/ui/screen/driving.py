"""Drives the full-screen apps with Textual's pilot."""

import asyncio
from functools import wraps


def asynchronous(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def screen(app):
    return app.canvas.picture.plain()


async def settled(app):
    """Wait until the table wants a key, or has closed."""
    async with asyncio.timeout(60):
        while app.return_code is None and not app.waiting:
            await asyncio.sleep(0.001)


async def press(pilot, *keys):
    for key in keys:
        await settled(pilot.app)
        await pilot.press(key)
    await settled(pilot.app)


async def click(pilot, spot):
    await settled(pilot.app)
    columns, y = next((xs, y) for name, xs, y in pilot.app.canvas.picture.spots() if name == spot)
    await pilot.click(offset=(columns[-1], y))
    await settled(pilot.app)
