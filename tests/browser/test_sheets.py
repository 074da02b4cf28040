"""Everything on the page besides tapping out a turn."""

import pytest
from playwright.async_api import expect

from scripts import web_types
from tests.browser import positions
from tests.rigs.browser import DESKTOP, PHONE

MARKUP = "<img src=x> <b>hi</b>"


def test_the_pages_types_are_the_interfaces():
    assert web_types.FILE.read_text(encoding="utf-8") == web_types.typedefs(), "Run scripts.web_types"


@pytest.mark.long
async def test_writing_talk_standing_orders_and_ending_a_link(host, browser):
    await host.start("--friend", "Bob", position=positions.NUCLEAR)
    ann = await browser.open(host.links["Ann"], PHONE)
    bob = await browser.open(host.links["Bob"], DESKTOP)

    await ann.open_tab("Write")
    await ann.photograph("write")
    box = ann.sheet.get_by_role("textbox")
    await box.fill("hit siam from brazil")
    await ann.reads("doesn't border")
    await ann.press("Send")
    await expect(ann.sheet.get_by_role("alert")).to_be_visible()
    await expect(box).to_have_value("hit siam from brazil")
    await box.fill("take north africa and move everything in")
    await ann.reads("attack Brazil -> North Africa")
    await ann.photograph("reading")
    await bob.finds("North Africa", "Green")
    await ann.press("Send")
    await bob.finds("North Africa", "Red")

    await ann.open_tab("Talk")
    await ann.click(ann.sheet.get_by_label("Bob"))
    await ann.photograph("talk")
    await ann.press("Write to them")
    await ann.sheet.get_by_role("textbox").fill(MARKUP)
    await ann.press("Send")
    await expect(bob.page.locator(".tab", has_text="Talk")).to_contain_text("1")
    await bob.open_tab("Talk")
    await bob.press("Ann")
    await expect(bob.sheet.locator(".bubble p")).to_have_text([MARKUP])
    await bob.sheet.get_by_role("textbox").fill("A truce?")
    await bob.press("Send")
    await expect(ann.sheet.locator(".bubble p")).to_have_text([MARKUP, "A truce?"])
    await ann.photograph("conversation")
    await bob.photograph("conversation")

    await bob.open_tab("More")
    await bob.unfold("Standing orders")
    await bob.photograph("more")
    await bob.press("Answer for me")
    await bob.reads("Standing orders: doctrine")

    await ann.open_tab("More")
    await ann.photograph("more")
    await ann.unfold("Your private link")
    await ann.press("End my link")
    await expect(ann.page.locator("#connection")).to_contain_text("link")
    await ann.photograph("revoked")


@pytest.mark.long
async def test_a_truce_is_offered_and_accepted_by_tapping(host, browser):
    await host.start("--friend", "Bob", position=positions.NUCLEAR + '[options]\npacts = "announce"')
    ann = await browser.open(host.links["Ann"], PHONE)
    bob = await browser.open(host.links["Bob"], PHONE)
    await ann.press("Offer")
    await ann.press("Bob (Blue)")
    await ann.settle()
    await ann.photograph("truce")
    while await ann.button("Back").count():
        await ann.click(ann.sheet.locator(".choice").first)
        await ann.settle()
    await bob.reads("truce")
    await bob.photograph("offer")
    await bob.press("Accept truce with Red")
    await ann.open_tab("Reports")
    await ann.reads("truce")


@pytest.mark.long
async def test_a_spectator_follows_the_demo_and_slides_back_through_it(host, browser, screen):
    await host.start("--demo")
    onlooker = await browser.open(host.links["spectators"], screen)
    ann = await browser.open(host.links["Ann"], screen)
    await onlooker.photograph("spectator")
    await ann.photograph("demo")
    for lesson in ("Nuke New Guinea", "End my turn", "Intercept from Brazil"):
        await ann.press(lesson)
    await onlooker.finds("New Guinea", "[Ww]asteland")
    await expect(onlooker.page.locator(".tab")).to_have_text(["Watch", "Reports", "More"])
    await onlooker.tap("Brazil")
    await onlooker.reads("North Africa")
    assert sorted(await onlooker.lit()) == ["Argentina", "North Africa", "Peru", "Venezuela"]
    await onlooker.photograph("place")
    await expect(ann.page.locator("#headline")).to_have_text("Your move")

    await onlooker.open_tab("Reports")
    slider = onlooker.sheet.get_by_role("slider")
    await expect(slider).not_to_have_attribute("max", "0")
    await slider.fill("0")
    await onlooker.reads("New Guinea")
    await onlooker.finds("Brazil", "2 nukes")
    await onlooker.photograph("past")
    await onlooker.press("Back to now")
    await onlooker.finds("Brazil", "^(?!.*2 nukes)")


@pytest.mark.long
async def test_a_plan_is_drafted_and_sealed_in_the_fog(host, browser):
    await host.start(position=positions.CLASSIC + '[options]\nturns = "together"\nfog = true')
    ann = await browser.open(host.links["Ann"], PHONE)
    await ann.press("Place 3 armies on Brazil")
    await ann.tap("Brazil")
    await ann.finds("Venezuela", "Can be chosen")
    await ann.tap("Venezuela")
    await ann.press("Attack, and move all in")
    await expect(ann.sheet.locator(".drafts li")).to_have_count(3)
    await ann.photograph("plan")
    await ann.press("Seal")
    await expect(ann.sheet.locator(".drafts")).to_have_count(0)
    await ann.open_tab("Reports")
    await ann.reads("Venezuela")


@pytest.mark.long
async def test_a_conquest_by_keyboard_alone(host, browser):
    await host.start(position=positions.NUCLEAR)
    ann = await browser.open(host.links["Ann"], DESKTOP)
    keyboard = ann.page.keyboard

    async def enter(name):
        for _ in range(30):
            await keyboard.press("Tab")
            if (await ann.page.locator(":focus").aria_snapshot()).lstrip("- '").startswith(f'button "{name}'):
                return await keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {name}.")

    await enter("Brazil")
    await ann.is_asked("Attack which territory?")
    await enter("Venezuela")
    await ann.is_asked("Give this order?")
    await enter("Attack, and move all in")
    await expect(ann.page.get_by_role("log")).to_contain_text("takes")
    await expect(ann.page.locator(":focus")).to_have_text("Attack or end the turn")
