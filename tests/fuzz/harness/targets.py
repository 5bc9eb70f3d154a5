"""Every reader of outside data."""

from . import bots, clubs, joining, messages, requests, saved, texts, typed
from .target import Setup

TARGETS: dict[str, Setup] = {
    "cards": typed.cards,
    "actions": typed.actions,
    "answers": typed.answers,
    "odds": typed.odds,
    "names": typed.names,
    "player-lists": typed.player_lists,
    "records": texts.records,
    "uploads": texts.uploads,
    "advice": texts.advice,
    "structures": texts.structures,
    "strategies": saved.strategies,
    "weights": saved.weights,
    "solve-checkpoints": saved.solve_checkpoints,
    "match-checkpoints": saved.match_checkpoints,
    "settings": messages.settings,
    "schedules": messages.schedules,
    "cash-messages": messages.cash,
    "tournament-messages": messages.tournament,
    "requests": requests.rooms,
    "coach-requests": requests.coach,
    "club-requests": clubs.requests,
    "bot-replies": bots.replies,
    "bot-questions": bots.questions,
    "league-entries": bots.entries,
    "server-replies": joining.replies,
    "logins": joining.logins,
}
