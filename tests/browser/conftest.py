import pytest

from tests.rigs.browser import CHROMIUM, DESKTOP, PHONE, Host, chromium


@pytest.fixture
async def browser(host, tmp_path_factory):
    """One at a time, however many processes run the tests: a browser takes all of a small machine.

    It closes before the host does, or its pages would complain of the lost connection.
    """
    if not CHROMIUM:
        pytest.skip("the browser tests need `chromium` on the PATH (Debian's package is chromium)")
    import fcntl

    with (tmp_path_factory.getbasetemp().parent / "browser.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        async with chromium() as opened:
            yield opened


@pytest.fixture
async def host(tmp_path):
    running = Host(tmp_path)
    yield running
    await running.kill()


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def screen(request):
    return request.param
