import gc

import pytest


@pytest.fixture(autouse=True, scope="session")
def scratch_home(tmp_path_factory):
    """No test writes in the real user's folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STARVAULT_HOME", str(tmp_path_factory.mktemp("home")))
        yield


def pytest_collection_finish():
    """Otherwise the collector walks every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
