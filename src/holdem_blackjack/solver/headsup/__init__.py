"""The two-player game: its abstraction, its strategy file, and playing from that file.

Arrays here are indexed by:
- `pair`: which two up cards were dealt.
- `line`: the bets of rounds 1 and 2 that led to the draw.
- `hits`: how many cards a player has drawn.
- class: a bucket of hands that the abstraction plays alike.

A hand's reach is the chance that its holder would have played as they did. The hero is the player
for whom a spot is being solved.
"""
