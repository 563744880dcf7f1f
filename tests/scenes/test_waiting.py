from tests.scenes.tables import CROSS, HOLES, next_turn, rigged_table


def test_a_table_that_waits_draws_a_few_frames_for_the_glow_and_then_none(game):
    game.app.change_settings(table_talk=False)
    rigged_table(game, HOLES, CROSS)
    next_turn(game)
    drawn = [game.step() for _ in range(5 * 60)]
    assert 10 < sum(drawn) < 30
    assert not any(drawn[3 * 60 :])
