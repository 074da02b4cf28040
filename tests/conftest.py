"""Keeps every test off the network and says whether Discord's OpenAPI description is in use."""

from tests.rigs import isolation, openapi


def pytest_configure(config):
    config.add_cleanup(isolation.install())


def pytest_report_header():
    if path := openapi.configured_path():
        return f"Discord OpenAPI validation: on ({path})"
    return f"Discord OpenAPI validation: off (set {openapi.VARIABLE} to the description's file)"
