"""Games and clubs that are written out in a line. A member's id is their name."""

from itertools import count

from holdem_blackjack.clubs.seasons.games import Game, Result, best_first, cash_result
from holdem_blackjack.clubs.seasons.standings import scored, summary_of
from holdem_blackjack.clubs.seasons.state import Scoring
from holdem_blackjack.clubs.state import Club, ClubMember

_ids = count()


def tournament(order):
    """As in "A B=C bot guest": `=` is a tie, and lower case is not a member."""
    results = [
        Result(
            name=name, member=name if name.isupper() else None, is_bot=name == "bot", place=place
        )
        for place, tied in enumerate(order.split(), 1)
        for name in tied.split("=")
    ]
    return _game("tournament", results)


def cash_night(big_blind=20, **nets):
    results = [cash_result(name, name, 2000, 2000 + net, big_blind) for name, net in nets.items()]
    return _game("cash", results, big_blind)


def _game(kind, results, big_blind=0):
    about = {"id": f"g{next(_ids)}", "name": "Friday", "played_at": 0, "big_blind": big_blind}
    return Game(kind=kind, results=best_first(results), **about)


def summary(*games, merges=None, **scoring):
    scoring = Scoring(**scoring)
    return summary_of(list(scored(games, scoring, merges or {})), scoring)


def totals(table):
    return [(line.rank, line.member, line.total / 100) for line in table.standings]


def club_of(names):
    """The first is the owner. Each one's guest is their name too."""
    roles = ["owner", *["member"] * len(names)]
    members = (ClubMember(n, n, n, 0, role) for n, role in zip(names, roles, strict=False))
    return Club("club", "Fridays", "code", 0, tuple(members))
