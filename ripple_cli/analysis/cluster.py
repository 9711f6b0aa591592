"""Workers on an existing Dask cluster."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager

from ripple_cli.analysis.workers import Workers
from ripple_cli.support.errors import RippleError
from ripple_cli.support.text import quoted, safe

PATIENCE = 10  # seconds, for the scheduler to answer and again for a worker to join


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise RippleError(
            "--scheduler needs Dask. Install it with `pip install distributed`, "
            'or with `pip install ".[cluster]"` in the project\'s folder.'
        ) from None
    where = quoted(address, 100)
    try:
        if not address.strip():  # Dask would start a cluster of its own
            raise ValueError("the address is empty")
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError, AssertionError):
        raise RippleError(
            f"No Dask scheduler answers at {where}. Start one with `dask scheduler`, and give "
            "the address that it prints, such as tcp://127.0.0.1:8786."
        ) from None
    with _quiet(), client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise RippleError(
                f"The scheduler at {where} has no workers. Start some with `dask worker {where}`."
            ) from None
        try:
            yield Workers(client.get_executor(pure=False), sum(client.nthreads().values()))
        except RippleError:
            raise
        except (Exception, CancelledError) as error:
            raise RippleError(
                f"The cluster at {where} failed: {safe(error)[:200] or type(error).__name__}\n"
                "Check that it is still up, with this release of ripple on all its machines."
            ) from error


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs a traceback when it loses the scheduler, which gets a message of our own."""
    logger = logging.getLogger("distributed.client")
    before = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(before)
