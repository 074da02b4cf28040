"""For twin games with anonymous seats: the same table, dealt two ways."""

from bot.referee.lobby import anonymity


def deal(monkeypatch, *places):
    """The first seat goes to whoever joined in the first of these places, and so on."""

    def drawn(table):
        return [*(table.chairs[at] for at in places), *table.chairs[len(places) :]]

    monkeypatch.setattr(anonymity, "drawn", drawn)
