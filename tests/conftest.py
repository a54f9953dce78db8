import gc
import os
import sys

import pytest


@pytest.fixture(autouse=True, scope="session")
def scratch_home(tmp_path_factory):
    """No test writes in the real user's folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STARVAULT_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True, scope="session")
def shared_bytecode(tmp_path_factory):
    """Where Python is told to keep no bytecode, each process that a test starts would compile the game again."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            base = tmp_path_factory.getbasetemp()
            whole_run = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
            patch.setenv("PYTHONPYCACHEPREFIX", str(whole_run / "bytecode"))
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


def pytest_collection_finish():
    """Otherwise the collector walks every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
