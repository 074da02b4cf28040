"""Keeps every test off the network and says whether Discord's OpenAPI description is in use."""

from bot.referee import upkeep
from tests.rigs import isolation, openapi


def pytest_configure(config):
    config.add_cleanup(isolation.install())


def pytest_collection_finish():
    """As the bot does at start-up. The garbage collector would go through every glossary again and again."""
    upkeep.warm_up()


def pytest_report_header():
    if path := openapi.configured_path():
        return f"Discord OpenAPI validation: on ({path})"
    return f"Discord OpenAPI validation: off (set {openapi.VARIABLE} to the description's file)"
