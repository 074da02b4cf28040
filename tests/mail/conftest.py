"""The `mail` fixture: running, empty mail servers."""

import pytest

from tests.mail.servers import DOVECOT, MailServers


@pytest.fixture(scope="session")
def mail_servers():
    if not DOVECOT:
        pytest.skip("Dovecot isn't installed (Debian's package is dovecot-imapd)")
    servers = MailServers()
    yield servers
    servers.close()


@pytest.fixture
def mail(mail_servers):
    mail_servers.reset()
    return mail_servers
