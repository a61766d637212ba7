import pytest

from tests.engine.random_games import check_games


@pytest.mark.parametrize("seed", range(4))
def test_random_games_keep_every_card_and_every_secret(seed):
    check_games(seed, 2)
