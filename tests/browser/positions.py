"""A hosted game refuses fixed dice, so each attack here is all but certain."""

REGULAR = """
game = "{game}"
players = ["red", "blue", "green"]
round = 3
phase = "{phase}"
rest = {{ owner = "green", armies = 1 }}

[territories]
Brazil = {{ owner = "red", armies = 40{nukes} }}
Peru = {{ owner = "red", armies = 2 }}
Venezuela = {{ owner = "blue", armies = 1 }}
Argentina = {{ owner = "green", armies = 60 }}
Siam = {{ owner = "blue", armies = 3{nukes} }}

[hands]
red = ["Alaska", "Ural", "joker"]
"""

CLASSIC = REGULAR.format(game="classic", phase="start", nukes="")
NUCLEAR = REGULAR.format(game="nuclear", phase="attack", nukes=", nukes = 1")
DICELESS = f"""{REGULAR.format(game="diceless", phase="attack", nukes="")}
[missions]
red = "destroy green"
blue = "destroy red"
green = "destroy blue"
"""

CAPITALS = """
game = "capitals"
players = ["red", "blue", "green"]
order = ["blue", "green", "red"]
turn = "red"
phase = "attack"
rest = { owner = "green", mods = 1 }

[territories]
"Middle East" = { owner = "red", mods = 40, commanders = ["Land"] }
Japan = { owner = "red", mods = 3, capital = "red" }
Lesotho = { owner = "blue", mods = 2, capital = "blue" }
Mexico = { owner = "green", mods = 4, capital = "green" }
"""

WORLDWAR = """
game = "worldwar"
players = ["axis", "allies"]
board = "setup"
power = "Germany"
phase = "purchase"
"""

SUPERPOWERS = """
game = "superpowers"
players = ["red", "yellow"]
round = 2
phase = "attack"
turn = "red"

[forces]
Kazakh = { red = 9 }
Mongolia = { yellow = 1 }
"""
