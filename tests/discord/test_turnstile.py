"""A crowd of requests leaves the event loop free to acknowledge more."""

import asyncio

from bot.discord.turnstile import Turnstile


async def test_requests_go_through_in_order_and_other_work_runs_between_any_two():
    turnstile, happened = Turnstile(), []

    async def request(number):
        await turnstile.pass_through()
        happened.append(number)

    crowd = asyncio.gather(*map(request, range(5)))
    while not crowd.done():
        happened.append("other")
        await asyncio.sleep(0)
    places = [happened.index(number) for number in range(5)]
    assert all(happened[place - 1] == "other" for place in places) and places == sorted(places)
