"""The tables from which tasks are composed."""

from itertools import islice
from random import Random

from solitaire import GAMES, Card, Position, Rules, deal
from solitaire.core.cards import SUITS
from solitaire.core.piles import Pile
from solitaire.core.playing import after, settled
from solitaire.players.simple import appeal

# For each level: the fewest and the most cards that are not yet home, and the longest column.
SIZES = {1: (19, 24, 5), 2: (24, 30, 7), 3: (30, 39, 9), 4: (0, 52, 13), 5: (0, 52, 15)}
_TIGHT = (5, 5, 4, 3, 2, 2, 2)  # The columns of Dnieper's smallest tables.
_WITH_A_SPACE = 0.12
_CARELESSNESS = 10  # In points of appeal.
_LONGEST_GAME = 50


def first_table(game: str, level: int, dice: Random) -> Position:
    """At low levels a small table. At high ones, a deal after some moves of a careless player."""
    if level <= 3:
        return _small_table(game, level, dice)
    position, moves = (
        deal(game, dice.randrange(2_000_001, 3_000_000)),
        dice.randrange(8, _LONGEST_GAME),
    )
    for _ in range(moves):
        view = position.view()
        if not (legal := view.legal_moves()):
            break
        move = max(legal, key=lambda move: appeal(view, move) + _CARELESSNESS * dice.gauss())
        following = after(position, move)
        if (
            max(len(down + up) for down, up in following.columns) <= SIZES[level][2]
            and following.face_down >= 6
        ):
            position = following
    return position


def _small_table(game: str, level: int, dice: Random) -> Position:
    """The low cards are home already, or in Dnieper, whole suits. The rest lie at random."""
    rules, (fewest, most, longest) = GAMES[game], SIZES[level]
    home = [13] * 4
    if rules.foundations == "suits":
        for suit in dice.sample(range(4), 2 if level == 1 else 3):
            home[suit] = 0
    else:
        for _ in range(dice.randint(fewest, most)):
            home[dice.choice([suit for suit in range(4) if home[suit]])] -= 1
    cards = [
        Card(rank, suit)
        for suit, top in zip(SUITS, home, strict=True)
        for rank in range(top + 1, 14)
    ]
    dice.shuffle(cards)
    # With two suits, hardly any move is a dead end, unless a deal is left and much is hidden.
    is_tight = rules.leftover and level == 1
    stock = 3 if is_tight or (rules.leftover and dice.random() < 2 / 3) else 0
    sizes = dice.sample(_TIGHT, 7) if is_tight else _sizes(rules, len(cards) - stock, longest, dice)
    rest = iter(cards[stock:])
    piles = [list(islice(rest, size)) for size in sizes]
    columns = []
    for pile, down in zip(piles, rules.layout.down, strict=True):
        hidden = max(
            0, min(down, len(pile) - 1, down if is_tight else dice.randint(1, len(pile) // 2 + 1))
        )
        columns.append(Pile(tuple(pile[:hidden]), tuple(pile[hidden:])))
    return settled(Position(rules, tuple(columns), tuple(home), tuple(cards[:stock])))


def _sizes(rules: Rules, cards: int, longest: int, dice: Random) -> list[int]:
    """In Dnieper a space would take anything, so only the other games may have one."""
    used = dice.sample(range(7), 7 if rules.leftover or dice.random() > _WITH_A_SPACE else 6)
    sizes = [2 * (at in used) for at in range(7)]
    while sum(sizes) < cards:
        sizes[dice.choice([at for at in used if sizes[at] < longest])] += 1
    return sizes
