"""Running `bedside` in this process."""

from click.testing import CliRunner

from companion.cli.main import bedside


def run(*words):
    return CliRunner().invoke(bedside, list(map(str, words)), catch_exceptions=False)
