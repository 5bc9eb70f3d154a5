"""The general player: networks trained by self-play, with search, for any seats, stacks and rules.

No hidden card is dealt. A public state holds each player's range, and the networks give a policy
and values for every hand at once. Hidden hands are taken to be independent, given the up cards.

Arrays have a batch of states as their first axis, and a hand as their last. Chips are counted in
big blinds. Modules that take `Array`s run on NumPy in play, and on JAX in training.
"""
