"""A tournament with real cards, for a TV that has its key and is no member of the club."""

from .....clubs.real_cards.state import RealTournament
from .....protocol.clubs.real_cards import RealTournamentView
from .....rooms.texts import is_secret
from .....store.clubs import real_cards as store
from ...routing import AppServices, new_router
from .views import tournament_view

router = new_router("/api/v1/club-screens")


@router.get("/{club_id}/{game_id}")
async def big_screen(
    services: AppServices, club_id: str, game_id: str, screen: str = ""
) -> RealTournamentView:
    game = await services.read(store.find, club_id, game_id)
    if not (isinstance(game, RealTournament) and is_secret(screen, game.screen_key)):
        raise store.no_such_game()
    return tournament_view(game, services.node.now())
