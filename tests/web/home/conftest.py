import platformdirs
import pytest

from printgen.pipeline.printer import printer_file
from printgen.web.home.server import home_server
from tests.support import SETTINGS_FOLDERS


@pytest.fixture
def games(tmp_path, monkeypatch):
    """The folder for new games, of a person who has no settings yet."""
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "Zoë's documents")
    for name in SETTINGS_FOLDERS:
        monkeypatch.setenv(name, str(tmp_path / "settings"))
    return tmp_path / "Zoë's documents" / "printgen games"


@pytest.fixture
def home(games):
    with home_server(printer_file().parent, 0) as server:
        server.start()
        yield server
        server.shutdown()
