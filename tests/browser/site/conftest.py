import pytest
from hosting import SITE, hosting


@pytest.fixture
def host():
    if not SITE.exists():
        pytest.skip("the site is built with: make site")
    with hosting(SITE) as host:
        yield host


@pytest.fixture
def base_url(host):
    return host.address
