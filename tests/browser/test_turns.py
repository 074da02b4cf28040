"""A turn of every game, by tapping."""

import pytest
from playwright.async_api import expect

from tests.browser import positions
from tests.rigs.browser import PHONE


async def test_a_conquest_takes_three_taps(host, browser):
    await host.start(position=positions.NUCLEAR)
    ann = await browser.open(host.links["Ann"], PHONE)
    await ann.photograph("home")
    await ann.tap("Brazil")
    await ann.finds("Venezuela", r"Can be chosen\. .?\d+%")
    assert sorted(await ann.lit()) == ["Argentina", "North Africa", "Venezuela"]
    await ann.photograph("targets")
    await ann.tap("Venezuela")
    await ann.reads("move half in")
    await ann.photograph("conquest")
    await ann.press("Attack, and move all in")
    await ann.finds("Brazil", r"\b1 army")
    await ann.finds("Venezuela", "Red")
    await ann.photograph("conquered")


@pytest.mark.long
async def test_a_newcomer_is_told_of_losses_stray_taps_and_rules(host, browser):
    await host.start("--friend", "Bob", position=positions.NUCLEAR)
    ann = await browser.open(host.links["Ann"], PHONE)
    await ann.press("Fortify")
    await ann.is_asked("From")
    await ann.finds("Brazil", "Can be chosen")
    await ann.tap("Siam")
    await expect(ann.page.locator("#ticker")).to_contain_text("Siam can't be chosen")

    await ann.open_tab("Write")
    await ann.sheet.get_by_role("textbox").fill("how do I get a nuke?")
    await ann.press("Look this up")
    await ann.reads("third turn")

    await ann.sheet.get_by_role("textbox").fill("nuke Brazil -> Siam with 1")
    await ann.press("Send")
    bob = await browser.open(host.links["Bob"], PHONE)
    await bob.click(bob.sheet.locator(".chip.whole").first)
    await bob.reads("Nothing is asked")
    await bob.unfold("What others did to you")
    await expect(bob.sheet.locator("details[open]")).to_contain_text("Siam")
    await bob.photograph("blows")


@pytest.mark.long
async def test_classic_with_cards_undo_and_a_fortification(host, browser, screen):
    await host.start("--friend", "Bob", position=positions.CLASSIC)
    ann = await browser.open(host.links["Ann"], screen)
    await ann.reads("joker")
    await ann.photograph("cards")
    await ann.press("Trade Alaska")
    await ann.tap("Peru")
    await ann.is_asked("How many armies?")
    await ann.sheet.get_by_role("spinbutton").fill("2")
    await ann.sheet.get_by_role("spinbutton").blur()
    await ann.photograph("amount")
    await ann.press("Choose 2")
    await ann.finds("Peru", "4 armies")
    await ann.press("Undo")
    await ann.finds("Peru", "2 armies")
    await ann.tap("Brazil")
    await ann.press("All")
    await ann.is_asked("Attack")
    await ann.tap("Brazil")
    await ann.is_asked("Attack which territory?")
    await ann.tap("Venezuela")
    await ann.press("Attack, and move half in")
    await ann.finds("Venezuela", "Red")
    await ann.tap("Brazil")
    await ann.press("Fortify")
    await ann.is_asked("Fortify which territory?")
    await ann.tap("Peru")
    await ann.reads("and end your turn")
    await ann.press("Fewest")
    await expect(ann.page.locator("#headline")).to_contain_text("Bob")


@pytest.mark.long
async def test_a_nuke_is_intercepted_from_a_second_browser(host, browser, screen):
    await host.start("--friend", "Bob", position=positions.NUCLEAR)
    ann = await browser.open(host.links["Ann"], screen)
    bob = await browser.open(host.links["Bob"], screen)
    await bob.is_asked("Nothing is asked of you now")
    await bob.photograph("waiting")
    await ann.tap("Brazil")
    await ann.press("Nuke")
    await ann.finds("Siam", "Can be chosen")
    await ann.photograph("nuke-targets")
    await ann.tap("Siam")
    await ann.is_asked("Give this order?")
    await ann.photograph("confirm")
    await ann.press("Nuke Brazil")
    await bob.is_asked("Intercept")
    await expect(bob.page).to_have_title("Your move · " + (await ann.page.title()))
    await ann.reads("queued")
    await ann.photograph("queueing")
    await bob.photograph("reaction")
    await bob.tap("Siam")
    await bob.reads("Siam")
    await bob.photograph("intercepting")
    await bob.press("Intercept")
    await ann.is_asked("Attack")
    await ann.open_tab("Reports")
    await ann.reads("shoots")
    await ann.finds("Siam", "3 armies")


@pytest.mark.long
async def test_diceless_with_an_attack_that_is_not_resisted(host, browser, screen):
    await host.start("--friend", "Bob", position=positions.DICELESS)
    ann = await browser.open(host.links["Ann"], screen)
    await ann.photograph("diceless")
    await ann.tap("Brazil")
    await ann.is_asked("Attack which territory?")
    await ann.tap("Venezuela")
    await ann.press("All")
    await ann.finds("Venezuela", "Red")
    await ann.press("End turn")
    await expect(ann.page.locator("#headline")).to_contain_text("Bob")


@pytest.mark.long
async def test_capitals_with_an_invasion_and_a_sealed_bid(host, browser, screen):
    await host.start(position=positions.CAPITALS)
    ann = await browser.open(host.links["Ann"], screen)
    await ann.tap("Middle East")
    await ann.finds("Egypt", "Can be chosen")
    await ann.photograph("capitals")
    await ann.tap("Egypt")
    await ann.press("Attack, and move half in")
    await ann.finds("Egypt", "Red")
    await ann.press("End turn")
    await ann.is_asked("Bid")
    await ann.photograph("bid")
    await ann.press("Fewest")
    await expect(ann.sheet).not_to_contain_text("Bid how much")


@pytest.mark.long
async def test_the_world_war_with_a_purchase_and_a_move_taken_back(host, browser, screen):
    await host.start(position=positions.WORLDWAR)
    ann = await browser.open(host.links["Ann"], screen)
    await ann.photograph("worldwar")
    await ann.press("Buy")
    for unit in ("Infantry", "Infantry", "Tank"):
        await ann.press(f"More: {unit}")
    await expect(ann.button("Buy: 2 × Infantry, 1 × Tank")).to_contain_text("20 IPC left")
    await ann.photograph("purchase")
    await ann.press("Buy: 2")
    await ann.press("End")
    await ann.reads("20 IPC unspent")
    await ann.photograph("warning")
    await ann.press("Yes, go ahead")
    await ann.is_asked("Declare attacks")
    for target in ("East Poland", "Baltic States"):
        await ann.tap("Poland")
        await ann.finds(target, "Can be chosen")
        await ann.tap(target)
        await ann.press("More: Tank")
        await ann.reads("1 × Tank")
        await ann.photograph("units")
        await ann.press("Move: 1 × Tank")
        await ann.is_asked("Drafted so far")
    arrows = ann.page.locator(".board-draft")
    await expect(arrows).to_have_count(2)
    await ann.photograph("drafts")
    await ann.settle()
    await ann.touch(arrows.first)
    await ann.press("Take back")
    await expect(arrows).to_have_count(1)
    await expect(ann.sheet.locator(".drafts li")).to_have_text(["move 1 tank Poland -> Baltic States"])
    await ann.press("End")
    await expect(ann.sheet.locator(".drafts")).to_have_count(0)
    await ann.photograph("battle")
    await ann.press("Fight")
    await ann.settle()
    await ann.photograph("fought")
    await ann.open_tab("Reports")
    await ann.reads("Baltic States")


@pytest.mark.long
async def test_superpowers_with_a_battle(host, browser, screen):
    await host.start(position=positions.SUPERPOWERS)
    ann = await browser.open(host.links["Ann"], screen)
    await ann.photograph("superpowers")
    await ann.tap("Kazakh")
    await ann.finds("Mongolia", "Can be chosen")
    await ann.tap("Mongolia")
    await ann.reads("Attack with 9")
    await ann.photograph("superpowers-attack")
    await ann.press("Attack with 9")
    await ann.photograph("superpowers-after")
    await ann.open_tab("Reports")
    await ann.reads("Mongolia")


@pytest.mark.long
async def test_armies_are_placed_on_another_board_in_the_fog(host, browser):
    await host.start("--game", "nuclear", "--board", "europe", "--option", "fog=on")
    ann = await browser.open(host.links["Ann"], PHONE)
    await ann.is_asked("Place your starting armies")
    place, *_ = await ann.lit()
    await ann.page.locator(f'[data-place="{place}"]').press("Enter")
    await ann.is_asked("How many armies?")
    await ann.press("Half")
    await expect(ann.page.locator("#ticker")).to_contain_text(place)
