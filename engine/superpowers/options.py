"""The table's options: a ready-made table, and single rules switched against it."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.core.options import Preset
from engine.core.pact import PactOptions

Switch = Literal["table", "on", "off"]
"""`table` leaves the rule to the ready-made table."""

SOURCE_TAX = 250
CARD_PRICE = 200

PRESETS = (
    Preset(
        "Balanced",
        "Restless neutrals and the Nuke Head rules, retuned so that trade pays and nukes get built.",
        {"table": "balanced"},
    ),
    Preset(
        "As the authors wrote it",
        "The political overlay and the Nuke Head rules with their own numbers. Money is very scarce.",
        {},
    ),
    Preset("Plain Supremacy", "The board game alone: a world market and empty neutrals.", {"table": "plain"}),
    Preset(
        "Nuke Head",
        "The board game, with weapons harder to research and crews that balk at nuclear winter.",
        {"table": "nuke_head"},
    ),
    Preset(
        "Political overlay",
        "Ideologies, coups and neutrals' wars with the author's own numbers, and the usual nukes.",
        {"table": "political"},
    ),
)


class SuperpowersOptions(PactOptions, frozen=True, kw_only=True):
    table: Annotated[
        Literal["all", "balanced", "plain", "nuke_head", "political"],
        Meta(description="The base game (plain), with Nuke Head, with the overlay, all, or all rebalanced."),
    ] = "all"
    nuke_head_1: Annotated[
        Switch, Meta(description="Crews may refuse or abort a wave that could bring nuclear winter.")
    ] = "table"
    nuke_head_2: Annotated[Switch, Meta(description="The deck has 2 nuke cards, not 3.")] = "table"
    nuke_head_3: Annotated[
        Switch, Meta(description="A double deck, with only 2 nuke cards and 2 L-star cards.")
    ] = "table"
    political_overlay: Annotated[
        Switch, Meta(description="Ideologies, taxes and coups; neutrals trade, arm and fight.")
    ] = "table"
    tax: Annotated[
        int, Meta(ge=0, le=10_000, description="Each superpower's tax under the overlay, from 0 to 10,000.")
    ] = SOURCE_TAX
    winter: Annotated[
        Literal["fixed", "variable"],
        Meta(description="Winter comes with the 12th cloud, or by a roll from the 13th on."),
    ] = "fixed"
    end_cycle: Annotated[
        int, Meta(ge=0, le=1000, description="The richest wins after this cycle, up to 1,000; 0 for never.")
    ] = 10
    pace: Annotated[
        Literal["batched", "stagewise"],
        Meta(description="Orders for several stages at once, or a wait for each stage."),
    ] = "batched"
    powers: Annotated[
        str, Meta(description="The superpowers in the order that players take them, such as china+europe.")
    ] = "usual"

    def _is_on(self, switch: Switch, table: str) -> bool:
        return self.table in ("all", "balanced", table) if switch == "table" else switch == "on"

    @property
    def launch_checks(self) -> bool:
        return self._is_on(self.nuke_head_1, "nuke_head")

    @property
    def fewer_nuke_cards(self) -> bool:
        return self._is_on(self.nuke_head_2, "nuke_head")

    @property
    def double_deck(self) -> bool:
        return self._is_on(self.nuke_head_3, "nuke_head")

    @property
    def overlay(self) -> bool:
        return self._is_on(self.political_overlay, "political")

    @property
    def is_balanced(self) -> bool:
        return self.table == "balanced"

    @property
    def opening_price(self) -> int:
        """B6, P15 and V1."""
        return max(25, self.lowest_price) if self.overlay else 500

    @property
    def lowest_price(self) -> int:
        """B6 and V1."""
        return 200 if self.is_balanced and self.overlay else 1

    @property
    def opening_cash(self) -> int:
        """B4 and V2."""
        return 2000 if self.is_balanced and self.overlay else 7000

    @property
    def research_card_price(self) -> int:
        """B48 and V3."""
        return 100 if self.is_balanced and self.double_deck else CARD_PRICE

    @property
    def winter_at(self) -> int:
        """R14 and R15: the first cloud that can end the game."""
        return 12 if self.winter == "fixed" else 13
