"""How large things may get. Entry and every reader check the same numbers."""

OH_HELL_PLAYERS = 12
QUICK_SCORE_PLAYERS = 20
PLAYERS_EVER = 40  # in one game, counting those who left
DECK = 208
CARDS = 26
HANDS = 200
ROUNDS = 1_000
POINTS = 999_999_999
SCORING_NUMBER = 1_000
ADJUSTMENTS = 200
NAME = 40
NOTE = 200
SUM = 60
