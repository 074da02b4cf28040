"""Invented names. No two start with the same three letters, and none is a slip or two away from another."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from engine.boards.chance import Chance

# A seed's board follows from these lists, so they never change.
_STEMS = """
    Abr Aeth Agl Ald Amb Ard Arv Aur Avl Azm Balm Belm Birn Bolv Brav Brem Bryn Burl Cald Cedr Celd Cimb
    Clav Corv Cresc Cyr Dalm Delv Dorn Drav Drel Dulm Dwel Ebr Edr Elv Emb Erd Esk Evr Falk Fenn Firn
    Flor Frel Fulm Galv Gesp Glim Gorv Grav Grel Gwyn Hald Helv Hesp Holm Hyr Ibr Idr Ilv Imr Isk Ith
    Ivr Jasp Jorv Jurn Kamb Karv Kest Kilm Kolb Krel Kuv Lark Lemn Lind Lorn Lum Lyr Malv Merr Mirk
    Mont Myr Nald Nerv Nimb Nov Nyl Obr Odr Olv Ond Orm Osk Ostr Pelm Pirn Polv Prav Pyr Quar Plov
    Ramb Ravn Rhov Rind Rosk Ruv Salv Selk Silv Skar Solv Stav Sulm Sved Sylt Talm Tarn Telv Thal
    Tirn Torv Trev Tulm Tyr Ulm Umbr Urs Vald Varn Velm Vesp Vind Volm Wast Welk Wilm Wyr Xand Yamb
    Yorv Yelv Ysk Zand Zeph Zirn Zorv Zev Ebl Ulv Javr Jelm Nusk Tav Remb Pald Hurn Gimb Fyr Dov
"""
STEMS = tuple(_STEMS.split())
ENDINGS = ("a", "ia", "en", "on", "or", "is", "ik", "un", "et", "ara", "ano", "ey", "os", "eth")
CONTINENT_ENDINGS = ("ania", "oria", "essa", "aria", "onia")

_SLIPS = 3


def invent(chance: Chance, continents: int, territories: int) -> tuple[list[str], list[str]]:
    """Names for the continents, and for the territories."""
    names: list[str] = []
    for stem in chance.shuffled(STEMS)[: continents + territories]:
        endings = CONTINENT_ENDINGS if len(names) < continents else ENDINGS
        options = [stem + ending for ending in chance.shuffled(endings)]
        names.append(next((name for name in options if _stands_apart(name, names)), options[0]))
    return names[:continents], names[continents:]


def _stands_apart(name: str, others: Sequence[str]) -> bool:
    return all(Levenshtein.distance(name.lower(), other.lower()) >= _SLIPS for other in others)
