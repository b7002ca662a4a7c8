import pytest

from bot import uploads


@pytest.fixture(autouse=True)
def read_in_this_process(request, monkeypatch):
    """A process for each upload is slow, so only test_uploads.py starts them."""

    async def run(job, *args, **caps):
        return job(*args)

    if request.path.name != "test_uploads.py":
        monkeypatch.setattr(uploads, "run_capped", run)
