"""What members see of seasons and results. Names are today's, so a rename shows everywhere."""

from collections.abc import Sequence

from ....clubs.seasons import standings
from ....clubs.seasons.amending import name_of
from ....clubs.seasons.games import HUNDREDTHS, RecordedGame
from ....clubs.seasons.points import Score, scores
from ....clubs.seasons.standings import HeldPot, Records, Standing, Summary, Table
from ....clubs.seasons.state import Season
from ....clubs.state import Club, ClubMember
from ....protocol.clubs import seasons as wire
from ....store.clubs.games import checksum_of

RACE_LEADERS = 5


def season_info(club: Club, season: Season) -> wire.SeasonInfo:
    holders = ((club.member(title.member), title) for title in season.titles)
    titles = [wire.SeasonTitle(m.id, m.name, t.kind, t.total / HUNDREDTHS) for m, t in holders]
    formula, best = season.scoring.formula, season.scoring.best
    return wire.SeasonInfo(season.number, season.name, formula, best, season.closed_at, titles)


def season_view(
    club: Club, season: Season, summary: Summary, me: str, top: int | None
) -> wire.SeasonView:
    def table_view(table: Table) -> wire.SeasonTable:
        lines = [
            _standing_view(club, line, with_race=index < RACE_LEADERS or line.member == me)
            for index, line in enumerate(table.standings)
            if top is None or index < top or line.member == me
        ]
        return wire.SeasonTable(table.games, len(table.standings), lines, list(table.race_games))

    return wire.SeasonView(
        season=season_info(club, season),
        seasons=[season_info(club, each) for each in club.seasons],
        tournaments=table_view(summary.tournaments),
        cash=table_view(summary.cash),
        records=records_view(club, summary.records),
    )


def _standing_view(club: Club, line: Standing, with_race: bool) -> wire.SeasonStanding:
    return wire.SeasonStanding(
        member=line.member,
        name=club.member(line.member).name,
        rank=line.rank,
        total=line.total / HUNDREDTHS,
        played=line.played,
        wins=line.wins,
        race=[total / HUNDREDTHS for total in line.race] if with_race else None,
    )


def records_view(club: Club, records: Records) -> wire.SeasonRecords:
    def pot_view(held: HeldPot | None) -> wire.RecordPot | None:
        if held is None:
            return None
        return wire.RecordPot(
            member=held.member,
            name=club.member(held.member).name,
            game=held.game,
            game_name=held.game_name,
            played_at=held.played_at,
            hand=held.pot.hand,
            chips=held.pot.chips,
            big_blinds=float(round(held.pot.big_blinds, 2)),
            cards=list(held.pot.cards),
        )

    charlies = [wire.CharlieCount(m, club.member(m).name, count) for m, count in records.charlies]
    return wire.SeasonRecords(charlies, pot_view(records.biggest_pot), pot_view(records.best_bluff))


def scores_in(club: Club, recorded: RecordedGame) -> list[Score]:
    formula = club.season_numbered(recorded.season).scoring.formula
    return scores(recorded.game, formula, club.merges)


def game_listing(club: Club, recorded: RecordedGame, found: Sequence[Score]) -> wire.GameListing:
    game = recorded.game
    return wire.GameListing(
        id=game.id,
        season=recorded.season,
        kind=game.kind,
        name=game.name,
        played_at=game.played_at,
        is_real_cards=game.is_real_cards,
        is_open=game.is_open and recorded.season == club.season.number,
        left_out=recorded.left_out,
        is_corrected=recorded.is_corrected,
        people=len(found),
        winners=[name_of(club, score.result) for score in found if score.is_win],
    )


def game_results(club: Club, recorded: RecordedGame) -> wire.GameResults:
    found, game = scores_in(club, recorded), recorded.game
    earning = found if game.kind == "tournament" and not recorded.left_out else []
    points = {score.member: score.earned / HUNDREDTHS for score in earning if score.member}
    results = []
    for line, result in enumerate(game.results):
        member = result.member and club.member(result.member).id
        view = wire.ResultView(
            line=line,
            member=member,
            name=name_of(club, result),
            is_bot=result.is_bot,
            place=result.place,
            entries=result.entries,
            prize=result.prize,
            bought=result.bought,
            cashed_out=result.cashed_out,
            net_bb=result.net_bb / HUNDREDTHS,
            # A member who has two lines earns once, on the better.
            points=points.pop(member, None) if member else None,
        )
        results.append(view)
    return wire.GameResults(
        game=game_listing(club, recorded, found),
        results=results,
        amendments=[wire.AmendmentView(each.at, each.text) for each in recorded.amendments],
        revision=checksum_of(recorded),
        is_final=recorded.season != club.season.number,
    )


def member_season(
    club: Club,
    season: Season,
    member: ClubMember,
    summary: Summary,
    games: Sequence[tuple[RecordedGame, Sequence[Score]]],
) -> wire.MemberSeason:
    """`games` are those that they played, oldest first."""
    own = [(game, found, s) for game, found in games for s in found if s.member == member.id]
    counted = [(recorded.game, [score]) for recorded, _, score in own if not recorded.left_out]
    points = {game.id: score.earned for game, [score] in counted if game.kind == "tournament"}
    dropped = standings.dropped(points, season.scoring.best)
    results = [
        wire.MemberResult(
            game=game_listing(club, recorded, found),
            place=score.place,
            is_tied=score.is_tied,
            earned=score.earned / HUNDREDTHS,
            counts=not recorded.left_out and recorded.game.id not in dropped,
        )
        for recorded, found, score in reversed(own)
    ]

    def line_in(table: Table) -> wire.SeasonStanding | None:
        line = next((line for line in table.standings if line.member == member.id), None)
        return _standing_view(club, line, with_race=False) if line else None

    return wire.MemberSeason(
        member=member.id,
        name=member.name,
        season=season_info(club, season),
        titles=[
            s.name for s in club.seasons if any(club.member(t.member) is member for t in s.titles)
        ],
        tournaments=line_in(summary.tournaments),
        cash=line_in(summary.cash),
        records=records_view(club, standings.records_of(counted)),
        results=results,
    )
