"""What a phone makes of a real relay's tables."""

from tests.relay import conftest as relay

house = relay.house


async def test_strangers_who_play_on_are_no_concern_of_one_who_went(house, device):
    pages = await house.strangers(players=3)
    gone, others = pages[0], pages[1:]
    phone, room, who = device(), gone.table["room"], gone.column("name")[0]
    phone.run("heard", gone.table)
    await house.play(pages)
    phone.run("heard", gone.table)
    await gone.close()
    for page in others:
        await page.answer("again")
    for stage in ("playing", "over"):
        (table,) = (await house.person(who, "tables", rooms=[room])).last["tables"]
        assert (table["deal"], table["stage"]) == (2, stage)
        phone.run("heard", table)
        assert (phone.run("savedSeat", room)["stage"], phone.played()) == ("over", 1)
        await house.play(others)


async def test_a_table_restored_from_a_backup_goes_on_being_recorded(house, device):
    anna, _ = await house.family(2)
    phone = device()
    phone.run("heard", anna.table)
    phone.run("saveSeat", anna.table["room"], {"deal": 5, "settled": 5})
    phone.run("heard", anna.table)
    await anna.answer("resign")
    for _ in range(2):
        phone.run("heard", anna.table)
        assert (phone.played(), len(phone.run("unseenNews"))) == (1, 1)
