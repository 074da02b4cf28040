"""B61-B65, B81 and R24: taking a territory, and freeing one."""

from engine.worldwar.board import CAPITALS, CHINA, SIDE, TERRITORIES, UNITED_STATES, Power, Space
from engine.worldwar.economy.income import income
from engine.worldwar.state.war import Capture, War
from engine.worldwar.units import AA_GUN


def capture(war: War, territory: Space) -> Capture:
    """The active force takes a hostile territory."""
    captor = war.turn.force
    owner = TERRITORIES[territory].owner
    assert owner is not None
    keeper = UNITED_STATES if captor == CHINA else captor
    is_capital = CAPITALS.get(owner) == territory
    freed = SIDE[owner] == SIDE[captor]
    holder = owner if freed and (owner == CHINA or is_capital or war.has_capital(owner)) else keeper
    for unit in war.enemies(territory):
        if unit.kind == AA_GUN:
            unit.power = keeper if holder == CHINA else holder
            unit.done = True
    _hand_over(war, territory, holder)
    if is_capital and not freed:
        tokens = war.nations[owner].tokens
        plunder = _plunder(war, owner, captor)
        return Capture(territory, captor, holder, plunder, tokens=tokens, forgone=income(war, owner))
    return Capture(territory, captor, holder, returned=_restore(war, owner) if is_capital else ())


def _hand_over(war: War, territory: Space, holder: Power) -> None:
    war.turn.former.setdefault(territory, war.control[territory])
    war.control[territory] = holder


def _plunder(war: War, loser: Power, captor: Power) -> int:
    nation = war.nations[loser]
    money = nation.money
    nation.money = 0
    nation.tokens = 0
    war.nations[captor].money += money
    return money


def _restore(war: War, owner: Power) -> tuple[Space, ...]:
    held_for_it = tuple(
        territory
        for territory, holder in war.control.items()
        if TERRITORIES[territory].owner == owner != holder and SIDE[holder] == SIDE[owner]
    )
    for territory in held_for_it:
        _hand_over(war, territory, owner)
    return held_for_it
