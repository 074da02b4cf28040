"""The everyday words of Diceless."""

from collections.abc import Mapping
from typing import Any, ClassVar

from engine.classic import dialect as classic
from engine.classic.orders import Fortify
from engine.core.dialect import Phase, Role, Usage
from engine.diceless.orders import Attack, Mobilize, Play

PLAYING: dict[str, Any] = {
    "cards": classic.CARDS,
    "here": Role("in at on for"),
    "remarks": [Role("- with for", "card"), classic.REWARD],
}


class DicelessDialect(classic.ClassicDialect):
    usages = (
        Usage(Mobilize, "mobilize reinforce build buy", remarks=[Role("- for", "- army")]),
        classic.placing(first=Mobilize()),
        *classic.attacking(Attack, armies=classic.SENT),
        Usage(Play, "play defend", bare="cards", finds="cards", **PLAYING),
        Usage(
            Play,
            "place stop",
            answer_to="question",
            last_resort=True,
            **{**PLAYING, "cards": Role("- with", "card")},
        ),
        Usage(Play, "trade", finds="cards", last_resort=True, **PLAYING),
        classic.TRADING,
        *classic.fortifying(Fortify),
        *classic.COMMON_USAGES,
    )
    phases = (
        classic.CARD_PHASE,
        classic.REINFORCEMENTS,
        Phase("defend", "defence|defense|def|reaction|response", "defend"),
        classic.ATTACKS,
        classic.FORTIFICATION,
    )
    verbs: ClassVar[Mapping[str, str]] = {
        "trade": classic.VERBS["trade"],
        "fortify": classic.VERBS["fortify"],
        "mobilize": (
            "mobilise|mob|mobilization|mobilisation|call up|(take|collect|get) [my"
            "|the] [new] (reinforcements|armies|troops)|collect [my] income"
            "|receive [my|the] [new] (reinforcements|armies|troops)"
        ),
        "defend": "block|counter|respond|def",
        "attack": "occupy",
    }
    not_chosen: ClassVar[Mapping[str, str]] = {"dice": "This game has no dice. Say how many armies attack."}
    idioms: ClassVar[Mapping[str, str]] = {
        **classic.IDIOMS,
        "^ (!play/!defend with?)? the? (both (the? 'cards|them)?|'two/'2 'cards) $": "play 2 cards",
        "^ the/it? be a !mobilize $": "mobilize",
        "^^ 'want? the? 'reinforcements/'troops/'armies/'recruits $$": "mobilize",
        "^ (!play/!defend with? all|all) the? 'cards $": "play all cards",
        "^^ !play/!defend with? all $$": "play all cards",
        "^^ leave/leaving/save the card~noun $$": "no card",
        "{card: place card} to 'get/'gain/'add/'put the? army there? $": "{card}",
        "^ 'take it $$": "let it land",
        "^^ 'concede/'yield/'cede/'surrender the? place $$": "let it land",
    }
