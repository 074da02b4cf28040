"""The network guard refuses before connecting. Stubs stand in for the real calls, so nothing is sent."""

import socket
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.rigs.isolation import NotLoopback, local_names_only, loopback_only

INTERNET = SimpleNamespace(family=socket.AF_INET)


@pytest.mark.parametrize("host", ["192.0.2.1", "2001:db8::1", "example.invalid", b"127.0.0.1.invalid"])
def test_another_host_is_refused_before_connecting(host):
    connect = Mock()
    with pytest.raises(NotLoopback):
        loopback_only(connect)(INTERNET, (host, 443))
    connect.assert_not_called()


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "localhost"])
def test_loopback_is_let_through(host):
    connect = Mock()
    loopback_only(connect)(INTERNET, (host, 443))
    connect.assert_called_once_with(INTERNET, (host, 443))


def test_only_localhost_is_looked_up():
    look_up = Mock()
    with pytest.raises(NotLoopback):
        local_names_only(look_up)("example.invalid", 443)
    local_names_only(look_up)("localhost", 443)
    look_up.assert_called_once_with("localhost", 443)


def test_the_guard_is_installed_for_every_test():
    for method in socket.socket.connect, socket.socket.connect_ex, socket.socket.sendto:
        assert method.__code__ is loopback_only(Mock()).__code__
    assert socket.getaddrinfo.__code__ is local_names_only(Mock()).__code__
