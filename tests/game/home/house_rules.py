"""Any legal house rules, for Hypothesis."""

from itertools import pairwise

from hypothesis import strategies as st

from game.cross import OUTER_PLACES, Place
from game.home import Rules
from game.ranking import Use, Wild


@st.composite
def house_rules(draw):
    outer = tuple(draw(st.permutations(OUTER_PLACES)))
    cuts = [0, *sorted(draw(st.sets(st.integers(1, 3)))), 4]
    rounds = ((),) * draw(st.booleans()) + (*(outer[a:b] for a, b in pairwise(cuts)), (Place.MIDDLE,))
    return Rules(
        hole_cards=draw(st.sampled_from([4, 5])),
        use=draw(st.sampled_from(Use)),
        wild=draw(st.sampled_from(Wild)),
        rounds=rounds,
        dealer_picks=draw(st.booleans()),
        bet=draw(st.sampled_from([10, 4, 500, 2, 5, 1, 7])),
        ante=draw(st.integers(1, 15) | st.just(50)),
        max_raises=draw(st.integers(0, 4) | st.just(20)),
        big_bet_rounds=draw(st.integers(0, len(rounds))),
    )
