"""What every game's guide says of pacts."""

from bot.referee.text.wording.guides import OptionWords

OPTIONS = {
    "pacts": OptionWords(
        "Truces", {"off": "none", "announce": "a breach is announced", "forbid": "a breach is forbidden"}
    ),
}
