from game.cards import DECK
from game.home import GAMES, Deal, Rules
from game.records import HomeRecord
from game.records.codec import decode, encode


def test_saved_rules_that_leave_everything_out_keep_their_meaning():
    written_out = """{
        "name": "Iron Cross", "hole_cards": 4, "use": "two", "wild": "none", "dealer_picks": false,
        "rounds": [["top"], ["right"], ["bottom"], ["left"], ["middle"]], "bet": 500, "ante": 50,
        "max_raises": 3, "big_bet_rounds": 0, "layout": "cross", "wild_ranks": [], "split": "high",
        "lines": [["left", "middle", "right"], ["top", "middle", "bottom"]], "qualifier": false,
        "declare": false, "bet_after_declare": false, "limit": "fixed", "max_bet": null
    }"""
    assert decode("{}", Rules) == decode(written_out, Rules) == GAMES["iron-cross"]


def test_every_game_is_read_back_as_it_was_saved():
    for rules in GAMES.values():
        record = HomeRecord(rules, (), (), Deal.for_rules(rules, DECK, 2))
        saved = encode(record.for_saving())
        assert decode(saved, HomeRecord) == record
        assert "max_bet" not in saved
