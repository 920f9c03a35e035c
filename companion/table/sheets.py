"""Spreadsheets on screen: empty ones to download, a reader's questions, and a sheet's plays as read."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from assets.errors import Problem
from assets.questions import Asker
from assets.words import Phrase, _
from companion.storage.store import Store
from companion.table.calls import Call, Handler, Reply
from companion.table.wire import Text, View
from scoring.scorer import Column, Counts
from scoring.scorers import SCORERS, all_scorers, find_scorer
from scoring.sheets.blank import FORMATS, blank_sheet
from scoring.standings import standings
from scoring.verdict import verdict, winners_sentence

if TYPE_CHECKING:
    from scoring.sheets.play import SheetPlay, SheetPlayer

MOST_SHOWN = 60


class ChoiceView(View, frozen=True):
    answer: str
    label: Text


class QuestionView(View, frozen=True):
    key: str
    text: Text
    choices: Sequence[ChoiceView]
    answer: str | None


class SheetPlayerView(View, frozen=True):
    name: str
    # One for each of the play's labels.
    cells: Sequence[Text]
    points: str
    has_won: bool
    is_hidden: bool


class SheetPlayView(View, frozen=True):
    heading: Text
    # Who won, or why that isn't known.
    result: Sequence[Text]
    labels: Sequence[Text]
    players: Sequence[SheetPlayerView]
    note: str


class SheetView(View, frozen=True):
    plays: Sequence[SheetPlayView]
    not_shown: int


class EmptySheets(View, frozen=True):
    game: str
    title: Text
    endings: Sequence[str]


def list_blanks(_store: Store, _call: Call) -> list[EmptySheets]:
    return [EmptySheets(scorer.game, scorer.title, list(FORMATS)) for scorer in all_scorers()]


def blank(_store: Store, call: Call) -> Reply:
    game, _dot, ending = call.query.file.partition(".")
    if game not in SCORERS or ending not in FORMATS:
        raise Problem(_("There is no such score sheet."))
    data = blank_sheet(find_scorer(game), ending, call.query.lang)
    return Reply(data, media_type="application/octet-stream", file_name=f"{game}-scores.{ending}")


CALLS = {"blank-sheets": Handler(list_blanks), "blank-sheet": Handler(blank)}


def question_views(asker: Asker) -> list[QuestionView]:
    return [
        QuestionView(key, text, [ChoiceView(*choice) for choice in choices.items()], answer)
        for key, text, choices, answer in asker.questions
    ]


def sheet_view(plays: Sequence["SheetPlay"], *, is_of_today: bool = False) -> SheetView:
    """Of a long sheet, show the plays in doubt or with hidden rows, and then the newest."""

    def urgency(at: int) -> tuple[bool, int]:
        return not plays[at].is_settled or any(player.is_hidden for player in plays[at].players), at

    shown = sorted(sorted(range(len(plays)), key=urgency)[-MOST_SHOWN:])
    undated = _("today") if is_of_today else _("no date")
    return SheetView([_play_view(plays[at], at + 1, undated) for at in shown], len(plays) - len(shown))


def _play_view(play: "SheetPlay", number: int, undated: Phrase) -> SheetPlayView:
    players = play.players
    columns = [
        column
        for column in (play.scorer.columns if play.has_counts else ())
        if any(
            one.counts.get(column.key) or (column.key in one.counts and not column.optional)
            for one in players
        )
    ]
    points, winners = [player.points for player in players], [bool(player.won) for player in players]
    if not play.is_settled:
        result, winners = [_("No result until the question is answered.")], [False] * len(players)
    elif play.has_counts:
        ranked = standings(play.scorer, play.tallies)
        seated = sorted(ranked, key=lambda player: player.seat)
        points = [str(player.points) for player in seated]
        winners = [player.rank == 1 and len(players) > 1 for player in seated]
        result = verdict(play.scorer, ranked) if len(players) > 1 else []
    else:
        result = _marked_result(players)
    return SheetPlayView(
        play.heading(number, undated),
        result,
        [column.label for column in columns],
        [
            SheetPlayerView(
                one.name, [_count(column, one.counts) for column in columns], own, won, one.is_hidden
            )
            for one, own, won in zip(players, points, winners, strict=True)
        ],
        play.note,
    )


def _marked_result(players: Sequence["SheetPlayer"]) -> list[Phrase]:
    """Say only what a sheet of totals itself says. Where it marks nobody, its points are there to be seen."""
    if winners := [player.name for player in players if player.won]:
        return [winners_sentence(winners, None)]
    return [_("Nobody won.")] if any(player.won is False for player in players) else []


def _count(column: Column, counts: Counts) -> Text:
    if column.key not in counts:
        return "?"
    return (_("yes") if counts[column.key] else _("no")) if column.flag else str(counts[column.key])
