from game.home.seating import Player, Seating

SEATING = Seating.of([Player(letter, letter.upper(), 1) for letter in "abcd"], 100, button=2)


def order(seating):
    return "".join(chair.player.id for chair in seating.in_seat_order())


def test_seats_count_from_the_dealers_left():
    assert order(SEATING) == "cdab"


def test_the_button_moves_one_occupied_chair_left():
    seating, orders = SEATING.with_stacks({"c": 0}), []
    for _ in range(3):
        seating = seating.with_button_moved()
        orders.append(order(seating))
    assert orders == ["abd", "bda", "dab"]


def test_the_button_moves_on_from_a_dealer_who_went_broke():
    assert order(SEATING.with_stacks({"b": 0}).with_button_moved()) == "dac"


def test_a_rebuy_adds_to_one_stack_and_its_buy_in():
    seating = SEATING.with_stacks({"a": 170, "c": 30}).with_rebuy("c", 70)
    money = [(seating.chair_of(player).stack, seating.chair_of(player).bought_in) for player in "abc"]
    assert money == [(170, 100), (100, 100), (100, 170)]
