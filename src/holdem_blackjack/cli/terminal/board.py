"""The table and its rules, drawn with Rich. Colour only ever repeats what the text says."""

import time
from collections.abc import Iterable

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text

from ...engine.view import View
from ...model.cards import Card
from ...model.events import Awarded, Phase, PhaseBegan
from ...model.rules import Rules
from ...model.scores import score
from ...model.text import amount, counted
from ...narration.cards import card_face, final_total
from ...narration.pot_results import pot_name
from ...narration.settings import house_rules_in_words, stakes_in_words
from ...narration.story import StoryLine, last_actions, phase_title
from ..output import can_show_signs
from .scene import Scene

WIDTH = 80
_STEPS = (Phase.ROUND_1, Phase.ROUND_2, Phase.DRAW, Phase.ROUND_3, Phase.SHOWDOWN)
_LINE_STYLES = {"heading": "bold cyan", "event": "", "verdict": "bold yellow"}


def title(scene: Scene) -> str:
    return f"Hand {scene.hand_number}: {stakes_in_words(scene.view.rules)}"


def board(scene: Scene) -> RenderableType:
    view = scene.view
    is_over = view.phase is Phase.OVER
    # Room for seven cards from the start, so that the columns hold still as cards are drawn.
    is_roomy = max(map(len, scene.names)) < 9 and max(p.starting_stack for p in view.players) < 1e5
    card_room = 29 if is_roomy else 0
    seats = Table(
        Column("  Player", no_wrap=True, min_width=8, max_width=15),
        Column("", no_wrap=True, min_width=6 if len(view.players) == 2 else 3),
        Column("Stack", justify="right", overflow="fold", min_width=6),
        Column("Net" if is_over else "Bet", justify="right", overflow="fold", min_width=5),
        Column(" Hole  Up Hits", min_width=card_room),
        Column("Drew", justify="center"),
        Column("Total" if is_over else "", ratio=1),
        box=None,
        padding=(0, 1, 0, 0),
        pad_edge=False,
        expand=True,
        header_style="dim",
    )
    for player in scene.rows:
        seats.add_row(*_row(scene, player), style="dim" if view.players[player].folded else "")
    return Panel(
        Group(seats, _pots(view)),
        title=_steps(view),
        box=box.ROUNDED,
        border_style="green",
        width=WIDTH,
    )


def seconds_left(deadline: float) -> int:
    return max(0, round(deadline - time.monotonic()))


def your_hand(view: View) -> Text:
    if view.player is None:
        return Text()
    line = Text.assemble("Your hand: ", Text(" ").join(_card(card) for card in view.cards), "  ")
    line.append(str(view.score), style="bold")
    if view.score.bust and view.phase is not Phase.OVER:
        line.append(" (nobody else knows)")
    return line


def story_line(line: StoryLine) -> Text:
    return Text(("  " if line.kind == "event" else "") + line.text, _LINE_STYLES[line.kind])


def quick_rules(rules: Rules) -> Text:
    """The rules on one screen, with this table's own numbers."""
    blind = rules.big_blind
    least, most = (blind * end for end in rules.spread)
    house = house_rules_in_words(rules)
    return Text.from_markup(
        f"""\
[bold]Poker betting around a blackjack hand.[/] Hold the best hand at the showdown,
or get everyone else to fold. There is no house to beat.

[bold cyan]Hands, best first[/]  (J, Q and K count 10; an ace counts 1 or 11)
  Charlie     {rules.charlie} cards that total 21 or less
  21, 20, ... however they are made; equal totals split the pot
  A bust      loses to all of those, but 22 beats 23

[bold cyan]One hand[/]
  Round 1     A card face down. Raises are {amount(blind)}.
  Round 2     A card face up. Bets and raises are {amount(2 * blind)}.
  Draw        Hit or stand. Others see how many cards you take, not which.
  Round 3     Bets and raises are anything from {amount(least)} to {amount(most)}.
  A round allows one bet and {counted(rules.max_raises, "raise")}.

[bold]A bust is secret and keeps you in the hand[/], so you can still bluff and win.
Soft: an ace counts 11. Pat: drew no card. BTN: the button. SB, BB: the blinds.
{f"House rules: {', '.join(house)}. " if house else ""}For the full rules, run: hbj rules"""
    )


def _row(scene: Scene, player: int) -> list[Text]:
    view = scene.view
    seat = view.players[player]
    is_turn = player == view.actor
    name = Text(f"{'>' if is_turn else ' '} {scene.names[player]}")
    name.stylize("bold yellow" if is_turn else "bold" if player == view.player else "")
    if view.phase is Phase.OVER:
        net = seat.stack - seat.starting_stack
        chips = Text(f"{net:+,}" if net else "0", "green" if net > 0 else "")
    else:
        chips = Text(amount(seat.bet) if seat.bet else "", "yellow")
    small, big = view.rules.blinds(len(view.players))
    marks = {"BTN": len(view.players) - 1, "SB": small, "BB": big}
    return [
        name,
        Text(" ".join(mark for mark, holder in marks.items() if holder == player), "cyan"),
        Text(amount(seat.stack)),
        chips,
        _cards(seat.cards, seat.folded),
        Text("" if seat.drew is None else f"+{seat.drew}" if seat.drew else "pat"),
        _status(view, player),
    ]


def _card(card: Card | None, folded: bool = False) -> Text:
    if card is None:
        return Text("" if folded else "▒▒▒" if can_show_signs() else "??", "blue")
    face = f"{card_face(card, can_show_signs()):>3}"
    ink = "red3" if card.suit in "dh" else "grey0"
    return Text(face, "" if folded else f"{ink} on bright_white")


def _cards(cards: Iterable[Card | None], folded: bool) -> Text:
    row = Text()
    for index, card in enumerate(cards):
        row.pad_right(4 * index + 2 - len(row))
        row.append(_card(card, folded))
    return row


def _status(view: View, player: int) -> Text:
    seat = view.players[player]
    if seat.folded:
        return Text("folded")
    if view.phase is Phase.OVER:
        wins = any(isinstance(e, Awarded) and player in e.winners for e in view.history)
        known = [card for card in seat.cards if card]
        is_shown = len(known) == len(seat.cards)
        total = final_total(score(known, view.rules.charlie)) if is_shown else ""
        return Text(f"{total} wins".strip(), "bold green") if wins else Text(total)
    if seat.all_in:
        return Text("all-in", "bold magenta")
    if player == view.actor:
        return Text("to act", "yellow")
    verb = last_actions(view.history).get(player)
    return Text(f"{verb}s" if verb else "")


def _steps(view: View) -> Text:
    now = next(e.phase for e in reversed(view.history) if isinstance(e, PhaseBegan))
    return Text("  ").join(
        Text(f"[{phase_title(step)}]", "bold green")
        if step is now
        else Text(phase_title(step), "dim")
        for step in _STEPS
    )


def _pots(view: View) -> Text:
    if view.phase is Phase.OVER:
        pots = [sum(event.shares) for event in view.history if isinstance(event, Awarded)]
    else:
        pots = [pot.chips for pot in view.pots]
    line = Text(justify="center").append(f"Pot {amount(view.pot or sum(pots))}", "bold yellow")
    if len(pots) > 1:
        parts = [
            f"{pot_name(index, len(pots))} {amount(chips)}" for index, chips in enumerate(pots)
        ]
        if len(pots) > 3:
            parts[1:] = [f"side pots {' + '.join(map(amount, pots[1:]))}"]
        if bets := sum(player.bet for player in view.players):
            parts.append(f"bets {amount(bets)}")
        line.append(f" ({', '.join(parts)})")
    return line
