"""A crowded, well-armed table, on which random play soon reaches every rule."""

from random import Random

from engine.superpowers.board import COASTAL_SEAS, DEEP_SEAS, HOMES, TERRITORIES
from engine.superpowers.options import SuperpowersOptions
from tests.engine.tabletop import Tabletop


def crisis(seed, options):
    chance = Random(seed)
    powers = chance.sample(sorted(HOMES), chance.randint(2, 4))
    seats = [power.casefold() for power in powers]
    homes = {home: power.casefold() for power in powers for home in HOMES[power]}
    others = [territory for territory in TERRITORIES if territory not in homes]
    clouds = chance.sample(others, chance.choice((0, 4, 9)))
    clouds += HOMES[powers[0]][1:3]
    others = [territory for territory in others if territory not in clouds]

    def stocks(most):
        return {key: chance.randint(most // 3, most) for key in ("grain", "oil", "minerals")}

    forces = {home: {seat: chance.randint(0, 6)} for home, seat in homes.items() if home not in clouds}
    forces |= {land: {chance.choice(seats): chance.randint(1, 4)} for land in chance.sample(others, 6)}
    for sea in chance.sample(sorted(COASTAL_SEAS), 6):
        forces[sea] = {chance.choice(seats): {"navies": 2, "armies": chance.randint(0, 6)}}
    forces[chance.choice(sorted(DEEP_SEAS))] = dict.fromkeys(seats, 1)
    neutrals = {
        name: stocks(4)
        | {"ideology": chance.choice((1, 1, 2, 3, 3)), "armies": chance.randint(0, 4)}
        | {"nukes": int(chance.random() < 0.06), "seller": chance.choice(seats)}
        for name in others
    }
    return Tabletop.at(
        game="superpowers",
        players=seats,
        round=2,
        phase=chance.choice(("attack", "unrest", "start")),
        options=options | {"end_cycle": 5},
        clouds=clouds,
        forces=forces,
        neutrals=neutrals if SuperpowersOptions(**options).overlay else {},
        powers={
            seat: stocks(12)
            | {
                "nukes": chance.randint(0, 3),
                "lstars": chance.randint(0, 2),
                "ideology": chance.randint(1, 3),
            }
            | {"cash": chance.choice((100, 3000, 9000)), "debt": chance.choice((0, 0, 2000, 12000))}
            | {"researched": ["nukes"]}
            for seat in seats
        },
    )
