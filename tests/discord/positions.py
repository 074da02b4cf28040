"""Positions that several tests of the Discord door start from."""


def land(owner, armies, nukes=0):
    return {"owner": owner, "armies": armies, "nukes": nukes}


def nuclear(territories, **more):
    """Red to attack in round 3. Green has whatever isn't listed."""
    position = {
        "game": "nuclear",
        "players": ["red", "blue", "green"],
        "turn": "red",
        "round": 3,
        "phase": "attack",
    }
    return position | {"rest": land("green", 1), "territories": territories} | more


STANDOFF = nuclear(
    {
        "Alaska": land("red", 30, 4),
        "Alberta": land("red", 2),
        "Kamchatka": land("blue", 1),
        "Siam": land("blue", 3, 1),
        "India": land("green", 2, 2),
    },
    hands={"red": ["Peru"], "blue": ["Madagascar", "joker"]},
)
"""Red can nuke Siam, where both Blue and Green could intercept."""
