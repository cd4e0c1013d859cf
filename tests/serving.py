"""A real server on loopback, for the tests that need one."""

import re
import subprocess
import time
from contextlib import contextmanager

import httpx
from support import COMMAND


@contextmanager
def serving(log, *options):
    """Yields a client for a server that writes its log to that file."""
    with log.open("w") as errors, subprocess.Popen([*COMMAND, "serve", "--port", "0", *options], stderr=errors) as app:
        try:
            wait_until(lambda: "http://" in log.read_text() or app.poll() is not None)
            with httpx.Client(
                base_url=re.search(r"http://\S+", log.read_text())[0], timeout=60, trust_env=False
            ) as client:
                client.get("health").raise_for_status()
                yield client
        finally:
            app.terminate()


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
