"""The game's terms, in plain words. Keys are lower case."""

GLOSSARY = {
    "all in": "Having bet all your chips. You stay in to the end, and can win that much from each player.",
    "ante": "A small bet that is put up before any cards are dealt.",
    "average wager": "The antes and bets that a hand puts at risk on average, the bonus aside.",
    "bankroll": "Your play money at the casino table. It carries over from visit to visit.",
    "bets per hand": "Winnings divided by hands and by the bet size, so that any stakes can be compared.",
    "bonus": "An optional side bet on the five cards of the cross alone. It stays live if you fold.",
    "buy-in": "The chips that a player sits down with.",
    "chance to win": (
        "Your share of the pot if this hand were played to the end many times. A tie counts as part of a win."
    ),
    "element of risk": "The average loss as a share of everything that you bet, not just of the antes.",
    "expected value": "What a choice wins or loses on average, over every way that the cards can fall.",
    "fixed limit": "Every bet and raise is one set size, so you only choose whether to make it.",
    "freeze-out": "A game with no rebuys and rising stakes, played until one player has all the chips.",
    "hole cards": "The cards that are dealt to you alone.",
    "house edge": "What the house keeps on average against perfect play, as a share of the two antes.",
    "line": "Three cards of the cross: Across is left, middle and right; Down is top, middle and bottom.",
    "luck-adjusted": "Winnings with the luck of the turned cards taken out: a quicker guide to how you play.",
    "outs": "The unseen cards that would improve your hand if one were turned next.",
    "pot odds": (
        "The pot against the price of calling. At 4 to 1, a call pays if you win more than one time in five."
    ),
    "push": "A bet that neither wins nor loses. You get it back.",
    "showdown": "After the last betting, everyone still in shows their cards and the best hand wins.",
    "side pot": "Chips bet beyond what an all-in player could match. Only those who paid into it can win it.",
    "standard deviation": "How far a typical result lands from the average. Larger means bigger swings.",
    "suited": "Of the same suit, which makes a flush more likely.",
    "wild": "A wild card stands for whatever card makes your best hand.",
}
