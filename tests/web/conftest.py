import pytest
from serving import serving


@pytest.fixture(scope="session")
def log(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "log"


@pytest.fixture(scope="session")
def client(log):
    with serving(log, "--workers", "2") as client:
        yield client
