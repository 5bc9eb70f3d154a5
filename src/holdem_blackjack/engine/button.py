"""Who is dealt into the next hand, and who gets the button."""

from collections.abc import Collection

from ..model.rules import Rules


def next_lineup(
    rules: Rules,
    regulars: Collection[int],
    newcomers: Collection[int],
    *,
    last_button: int | None,
    last_big_blind: int | None,
    wait_for_big_blind: bool,
) -> list[int]:
    """The seats to deal in, from the button's left round to the button.

    `regulars` played the last hand and `newcomers` did not. `last_big_blind` is the seat now
    held by whoever posted the last big blind.
    """
    if len(regulars) < 2:  # The game is only now starting, so nobody waits.
        regulars, newcomers = [*regulars, *newcomers], []
    if last_button is None:
        return sorted(regulars)

    def big_blind(lineup: list[int]) -> int:
        return lineup[rules.blinds(len(lineup))[1]]

    def moved_on(seats: Collection[int], steps: int = 1) -> list[int]:
        order = sorted(seats, key=lambda seat: (seat <= last_button, seat))
        return order[steps:] + order[:steps]

    seats = list(regulars)
    waiting = sorted(newcomers)
    if not wait_for_big_blind:
        if big_blind(everyone := moved_on([*seats, *waiting])) != last_big_blind:
            return everyone
        for seat in sorted(newcomers):
            if big_blind(moved_on([*seats, seat])) != last_big_blind:
                seats.append(seat)
                waiting.remove(seat)

    def with_waiting_big_blind(lineup: list[int]) -> list[int]:
        """Deal in the first player who is waiting between the small blind and the next seat."""
        for seat in sorted(waiting, key=lambda seat: (seat < lineup[0], seat)):
            is_next = (seat < lineup[0], seat) < (lineup[1] < lineup[0], lineup[1])
            if is_next and seat != last_big_blind:
                return [lineup[0], seat, *lineup[1:]]
        return lineup

    lineup = with_waiting_big_blind(moved_on(seats))
    if big_blind(lineup) == last_big_blind:
        return with_waiting_big_blind(moved_on(seats, steps=2))
    return lineup
