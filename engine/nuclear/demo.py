"""A guided mid-game in which a newcomer launches a nuke and then shoots one down."""

from importlib.resources import files

from engine.core.ruleset import Demo, Lesson

DEMO = Demo(
    position=files(__package__).joinpath("demo.toml").read_text(encoding="utf-8"),
    lessons=(
        Lesson(
            "You are Red, and you have nukes. Blue gets 2 armies a turn for holding Australia, "
            "but has left just one army in New Guinea.",
            "Nuke New Guinea",
            "nuke Brazil -> New Guinea",
        ),
        Lesson(
            "New Guinea is a wasteland, and Blue's bonus is gone. Blue won't take that quietly.",
            "End my turn",
            "end",
        ),
        Lesson(
            "Blue has fired at Peru. Your nuke next door in Brazil can shoot it down.",
            "Intercept from Brazil",
            "intercept 1 Brazil",
        ),
    ),
    openings={"blue": "place all Siam\nnuke Indonesia -> Peru\nend"},
    farewell="You have launched a nuke and stopped one. Play on from here.",
)
