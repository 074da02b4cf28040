"""The `mail` fixture is running, empty mail servers; `office` adds a referee that uses them.

Every mail that an office sends, in any test, is held to the standards.
"""

import pytest

from tests.mail import standards
from tests.mail.office import Office
from tests.mail.servers import DOVECOT, MailServers
from tests.rigs.savings import lay_tables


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


@pytest.fixture
async def office(mail, tmp_path, remembered_maps):
    url = f"sqlite:///{tmp_path}/brink.db"
    await lay_tables(url)
    office = await Office(url, mail, mail_creators="ada.home@example.net").open()
    yield office
    await office.close()
    assert standards.breaches_among(mail.smtp.delivered) == []
