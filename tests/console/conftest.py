import pytest

from bot.cli import main


@pytest.fixture
def lockout(tmp_path, monkeypatch, capsys):
    """Run the command in an empty folder. Returns its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "LOCKOUT_DATABASE", "LOCKOUT_HOME", "LOCKOUT_HEARTBEAT_URL"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return run
