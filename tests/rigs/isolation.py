"""Refuses connections, datagrams and name look-ups that would leave this machine."""

import functools
import ipaddress
import socket

import pytest


class NotLoopback(PermissionError):
    def __init__(self, host):
        super().__init__(f"Tests may only reach loopback, not {host!r}.")


def _literal(host):
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _text(host):
    return host.decode() if isinstance(host, bytes) else host


def loopback_only(send):
    """Guard a socket method whose last argument is an address."""

    @functools.wraps(send)
    def guarded(sock, *args):
        if sock.family in (socket.AF_INET, socket.AF_INET6):
            host = _text(args[-1][0])
            literal = _literal(host)
            if not (literal.is_loopback if literal else host == "localhost"):
                raise NotLoopback(host)
        return send(sock, *args)

    return guarded


def local_names_only(look_up):
    """Guard a resolver: looking a name up would itself send a packet."""

    @functools.wraps(look_up)
    def guarded(host, *args, **kwargs):
        name = _text(host)
        if name and name != "localhost" and not _literal(name):
            raise NotLoopback(name)
        return look_up(host, *args, **kwargs)

    return guarded


def install():
    """Guard this process, and return the function that lifts the guard."""
    patch = pytest.MonkeyPatch()
    for name in ("connect", "connect_ex", "sendto"):
        patch.setattr(socket.socket, name, loopback_only(getattr(socket.socket, name)))
    for name in ("getaddrinfo", "gethostbyname"):
        patch.setattr(socket, name, local_names_only(getattr(socket, name)))
    return patch.undo
