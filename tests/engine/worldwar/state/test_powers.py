"""Sides, turns, victory, income, capture and China."""

import pytest

from engine import RULESETS, Match, Refusal
from engine.worldwar.board import ALLIES, AXIS, CITIES, NEIGHBOURS, TERRITORIES, ZONES
from engine.worldwar.economy.income import objectives_met
from tests.engine.worldwar.front import HIT, MISS, Front, front


def start(players=2, **options):
    outcome = Match.start(RULESETS["worldwar"], players, "seed", options)
    return Front(outcome.match, outcome.events)


def test_b1_three_axis_powers_face_three_allies_and_china():
    commands = start().match.view().visible.commands
    assert set(commands["axis"]) == {"Germany", "Japan", "Italy"}
    assert set(commands["allies"]) == {"Soviet Union", "United Kingdom", "United States", "China"}


@pytest.mark.parametrize(("year", "first", "third"), [(1941, "Germany", "Japan"), (1942, "Japan", "Germany")])
def test_b2_each_setup_has_its_order_of_play(year, first, third):
    table = front(power=first, phase="purchase", options={"setup": year}).skip_to(first)
    order = [first, "Soviet Union", third, "United Kingdom", "Italy", "United States", first]
    assert [event.power for event in table.told("power_began")] == order
    assert table.match.state.round == 2


def test_b3_the_phases_come_in_order():
    table = front(
        "GE Germany: factory",
        "GE Poland: tank",
        "SU East Poland: inf",
        phase="research",
        has={"money": 8, "tokens": 1},
        dice=[1, HIT, MISS],
    )
    topics = []
    for line in (
        "research",
        "buy inf",
        "done",
        "move Poland -> East Poland",
        "done",
        "fight",
        "done",
        "place Germany",
        "done",
    ):
        topics.append(table.topic)
        table.order(line)
    assert list(dict.fromkeys(topics)) == [
        "token_roll",
        "purchase",
        "combat_move",
        "combat",
        "noncombat_move",
        "mobilise",
    ]
    assert table.told("collected")[0].power == "Germany"


def test_b4_only_the_active_power_moves():
    table = front("IT Poland: tank")
    table.bar("move tank Poland -> East Poland", "B4")
    assert "isn't your move" in table.refuse("allies: done").reason


@pytest.mark.parametrize(("needed", "winners"), [(13, ["axis"]), (15, None)])
def test_b5_victory_cities_are_counted_when_the_round_ends(needed, winners):
    taken = ["Karelia", "Caucasus", "Russia", "India", "Kwangtung", "Australia", "Hawaii"]
    table = front(*(f"!JP {name}" for name in taken), power="IT", options={"cities": needed}).end_turn()
    assert table.winners is None
    assert table.end_turn().winners == winners


def test_b6_seats_split_the_sides_and_china_goes_with_the_us():
    assert start(4).match.view().visible.commands == {
        "berlin": ("Germany", "Italy"),
        "tokyo": ("Japan",),
        "moscow": ("Soviet Union", "United Kingdom"),
        "washington": ("United States", "China"),
    }
    assert start(3, seats="GE+JP,IT,SU+UK+US").match.state.seats == ["berlin", "rome", "allies"]
    for bad in ("GE+SU,JP+IT,UK+US", "GE,JP,SU+UK+US", "GE+IT+JP,SU+UK+US"):
        with pytest.raises(Refusal, match="B6"):
            start(3, seats=bad)


def test_b12_manchuria_and_kiangsu_are_chinese_under_japan():
    war = start().war
    assert [(TERRITORIES[name].owner, war.control[name]) for name in ("Manchuria", "Kiangsu")] == [
        ("China", "Japan")
    ] * 2


def test_the_board_is_whole_and_every_border_has_two_sides():
    assert (len(TERRITORIES), len(ZONES), len(CITIES)) == (97, 65, 18)
    assert all(space in NEIGHBOURS[other] for space, others in NEIGHBOURS.items() for other in others)


@pytest.mark.parametrize(
    ("year", "incomes", "cities"),
    [
        (1941, [(31, 5), (30, 5), (17, 5), (43, 5), (10, 5), (40, 15)], (6, 12)),
        (1942, [(31, 10), (24, 5), (37, 10), (31, 5), (10, 0), (38, 5)], (8, 10)),
    ],
)
def test_e1_b76_income_on_the_untouched_setups(year, incomes, cities):
    table = start(setup=year)
    visible = table.match.view().visible
    assert [(visible.income(power), visible.bonus(power)) for power in visible.order] == incomes
    assert [visible.war.nations[power].money for power in visible.order] == [income for income, _ in incomes]
    assert (len(visible.war.cities(AXIS)), len(visible.war.cities(ALLIES))) == cities
    table.skip_to("US").order("done")
    assert table.nation("China").reserve == {"infantry": 3}
    assert table.nation(visible.order[0]).money == 2 * incomes[0][0] + incomes[0][1]


def test_b76_objectives_have_conditions_and_can_be_switched_off():
    assert objectives_met(front("UK Russia: fighter").war, "Soviet Union") == {}
    assert objectives_met(front("!UK Norway", "!US Finland", "!SU Poland").war, "Soviet Union") == {
        "SU1": 5,
        "SU2": 10,
    }
    assert objectives_met(front("UK sz13: sub, transport").war, "Italy") == {"IT2": 5}
    assert front(options={"objectives": "off"}).end_turn().nation("GE").money == 31


def test_the_technologies_option_gives_a_head_start():
    table = start(technologies="US:bomb+heavy,GE+JP:rockets")
    assert table.nation("US").technologies == ["Nuclear Bomb", "Heavy Bombers"]
    assert (table.nation("JP").technologies, table.nation("UK").technologies) == (["Rockets"], [])
    with pytest.raises(Refusal, match="no technology called"):
        start(technologies="US:lasers")


def test_b61_a_land_unit_captures_the_factory_with_its_damage_and_the_guns():
    table = front("!GE Ukraine: inf", "SU Caucasus: factory, 2 aa", spaces={"Caucasus": {"damage": 3}})
    table.order("move Ukraine -> Caucasus", "done")
    assert (table.holder("Caucasus"), table.units("Caucasus", "GE")) == ("Germany", "1 infantry, 2 AA guns")
    assert (table.war.factories["Caucasus"], table.rolled) == (3, 0)


def test_b61_aircraft_never_capture():
    table = front("GE Poland: fighter", "SU East Poland: inf", dice=[HIT, MISS]).order(
        "move Poland -> East Poland", "fight"
    )
    assert (table.holder("East Poland"), table.units("East Poland", "SU")) == ("Soviet Union", "nothing")


def test_b62_an_allys_territory_is_freed_for_it():
    table = front("UK Persia: inf", "!GE Caucasus: aa", power="UK").order("move Persia -> Caucasus", "done")
    assert (table.holder("Caucasus"), table.units("Caucasus", "SU")) == ("Soviet Union", "1 AA gun")


def test_e8_b62_b63_b65_a_capital_falls_and_is_freed():
    table = front(
        "!GE Caucasus: inf, aa",
        "UK Persia: inf",
        "SU Urals: inf",
        powers={"SU": {"money": 24, "tokens": 2, "technologies": ["radar"]}},
    )
    table.order("move inf Caucasus -> Russia", "done")
    assert (table.nation("GE").money, table.nation("SU").money, table.nation("SU").tokens) == (24, 0, 0)
    assert table.nation("SU").technologies == ["Radar"]
    table.skip_to("UK").order("move Persia -> Caucasus").end_turn()
    assert (table.holder("Caucasus"), table.told("collected")[-1].income) == ("United Kingdom", 43 + 4)
    table.skip_to("GE").order("move Russia -> Belorussia").skip_to("UK").order(
        "move inf Caucasus -> Russia"
    ).end_turn()
    assert (table.holder("Russia"), table.holder("Caucasus")) == ("Soviet Union", "Soviet Union")
    assert (table.told("collected")[-1].income, table.units("Caucasus", "UK")) == (43, "1 AA gun")


def test_b64_without_its_capital_a_power_only_moves_and_fights():
    table = front(
        "!GE Russia",
        "!GE Ukraine",
        "SU Caucasus: inf, factory",
        power="SU",
        phase="research",
        has={"money": 9, "reserve": "inf"},
    )
    assert table.topic == "combat_move"
    table.order("move Caucasus -> Ukraine", "done", "done")
    assert (table.war.turn.power, table.holder("Ukraine"), table.nation("SU").money) == (
        "Japan",
        "Soviet Union",
        9,
    )


def test_r25_a_power_with_no_capital_and_no_units_is_skipped():
    assert front("!GE Russia").end_turn().war.turn.power == "Japan"


def test_r25_an_ally_takes_over_from_a_player_who_resigns_and_the_last_concedes():
    table = start(3).order("buy 2 tanks").play("berlin: resign")
    assert (table.waiting, table.nation("GE").money) == (["tokyo"], 31)
    assert table.order("buy 1 inf").play("tokyo: resign").winners == ["allies"]


def test_b77_china_has_no_money_and_no_american_technology():
    table = front("CN Hupeh: fighter", "JP Kiangsu: inf", power="US", knows=["jet"], dice=[4, HIT]).order(
        "move Hupeh -> Kiangsu", "fight"
    )
    assert table.volleys()[0] == (3, 1)
    table.end_turn()
    assert (table.nation("China").money, table.told("collected")[-1].income) == (0, 40)
    assert front("!JP Hupeh").match.view().visible.income("Japan") == 18


def test_b78_china_and_the_us_attack_one_after_the_other():
    table = front(
        "US Hupeh: tank", "CN Hupeh: inf", "JP Kiangsu: 2 inf", power="US", dice=[HIT, MISS, HIT, HIT, MISS]
    )
    table.bar("move inf Hupeh -> Kiangsu", "B78")
    table.order("china first", "move Hupeh -> Kiangsu", "fight", "move Hupeh -> Kiangsu")
    table.bar("china first", "B78")
    table.order("fight")
    assert [event.power for event in table.told("fought")] == ["China", "United States"]
    assert (table.topic, table.holder("Kiangsu")) == ("noncombat_move", "China")


def test_b79_china_recruits_where_it_had_fewer_than_three():
    table = front("CN Yunnan: 2 inf, fighter", "CN Sikang: 2 inf", power="US", phase="purchase").order(
        "done", "done", "done"
    )
    table.bar("place inf Yunnan", "B79")
    table.order("place 2 inf Sikang", "place 1 inf Sikang")
    assert table.units("Sikang") == "5 infantry"


def test_b80_chinese_units_stay_in_china():
    table = front(
        "CN Yunnan: inf, fighter", "CN Fukien: inf", "US sz61: transport", power="US", phase="noncombat move"
    )
    for line in ("move inf Yunnan -> Burma", "move fighter Yunnan -> India", "move inf Fukien -> sz61"):
        table.bar(line, "B80")
    assert table.order("move Fukien -> Kwangtung").units("Kwangtung") == "1 infantry"


@pytest.mark.parametrize(("london", "holder"), [("!UK UK", "United Kingdom"), ("!GE UK", "United States")])
def test_b81_r24_kwangtung_taken_by_china_is_not_chinas(london, holder):
    table = front(london, "CN Fukien: inf", "!JP Kwangtung", power="US").order(
        "move Fukien -> Kwangtung", "done"
    )
    assert table.holder("Kwangtung") == holder


def test_b81_r24_chinese_land_goes_to_china_and_its_guns_to_the_captor():
    table = front("SU Buryatia: inf", "JP Manchuria: aa, factory", power="SU").order(
        "move Buryatia -> Manchuria", "done"
    )
    assert (table.holder("Manchuria"), table.units("Manchuria", "SU")) == ("China", "1 infantry, 1 AA gun")
    assert "Manchuria" in table.war.factories


def test_b79_chinas_recruits_are_reported_as_chinas_and_the_prompt_fits_a_banner():
    table = front("US Eastern US: factory", power="US", phase="purchase", has={"money": 8})
    table.order("buy inf, tank", "done", "done", "done")
    assert table.match.prompt.task == "Place 5 units for United States"
    table.order("place all Eastern US", "place all Sikang", "done")
    assert [(event.power, *event.units) for event in table.told("placed") if event.to is None] == [
        ("United States", "Eastern United States"),
        ("China", "Sikang"),
    ]
