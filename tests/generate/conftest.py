import pytest

from qualikit.generate import dispatch
from tests.generate.scripted import ScriptedServer


@pytest.fixture(autouse=True)
def _own_surroundings(monkeypatch, tmp_path):
    for name in ("OLLAMA_HOST", "OLLAMA_API_KEY", "OPENAI_BASE_URL", "OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(dispatch, "FIRST_WAIT_SECONDS", 1e-6)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def serve():
    servers = []

    def start(*arguments, **options):
        servers.append(ScriptedServer(*arguments, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
