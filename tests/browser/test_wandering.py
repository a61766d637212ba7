from tests.browser.wandering import Wanderer


def test_no_walk_gets_stuck_or_loses_a_game_or_a_result(page, site):
    wanderer = Wanderer(page, site, seed=1)
    wanderer.walk(120)
    assert len(wanderer.games) > 1
