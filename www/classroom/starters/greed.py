# Greed. The reading and the printing are done: write the game at each TODO.
# Your task sheet has the rules. Print nothing else, not even a prompt.
#
# Run:  python3 greed.py < NUMBER-score.in > NUMBER-score.out
#       python3 greed.py < NUMBER-game.in > NUMBER-game.out
# NUMBER is your student number. On Windows, use cmd (not PowerShell) and type python for python3.

from __future__ import annotations

import sys

# TODO rules: name the numbers in your rules, such as the target.
# END TODO


# ---------- Stage "score" ----------


def score_of(dice: list[int]) -> tuple[int, int]:
    """What a throw such as [1, 1, 1, 5, 2, 3] is worth."""
    # TODO score: return the points of the dice that pay most, and how many dice are left.
    return 0, len(dice)
    # END TODO


# ---------- Stage "game" ----------


def can_start(players: int, dice_at_hand: int) -> bool:
    """The line "game 2 6" asks for a game of 2 players, with 6 dice at hand."""
    # TODO check: return False if there are too few players or dice.
    return True
    # END TODO


class Game:
    """One game. Seats count from 0, so the player with ID 1 has seat 0."""

    def __init__(self, players: int) -> None:
        self.players: int = players
        self.seat: int = 0  # whose turn it is
        self.turn_points: int = 0
        self.dice_left: int = 0  # how many dice to throw next
        self.is_in: list[bool] = [False] * players
        self.totals: list[int] = [0] * players
        self.winner: int = 0  # the winner's ID, or 0 while the game goes on
        # TODO start: hand the dice to the first player, and set up whatever else your rules need.
        # END TODO

    def judge_throw(self, dice: list[int]) -> None:
        """The line "throw 444123": the dice have fallen."""
        # TODO throw: does the player get in, score or bust?
        # END TODO

    def keep(self, dice: list[int]) -> None:
        """The line "keep 15": the player sets these dice aside."""
        # TODO keep: needed only if your rules let the player choose which dice to keep.
        # END TODO

    def roll(self) -> None:
        """The line "roll": the player chooses to go on. The throw comes on the next line."""
        # TODO roll: does anything change under your rules?
        # END TODO

    def bank(self) -> None:
        """The line "bank": the player stops."""
        # TODO bank: add the turn points to the total. Has the player won?
        # END TODO

    # TODO helpers: add what several moves need, such as a method that ends the turn.
    # END TODO


# ---------- Reading and printing: nothing to change below ----------


def dice_from(digits: str) -> list[int]:
    return [int(digit) for digit in digits]


def print_state(game: Game) -> None:
    totals = [total if is_in else "-" for total, is_in in zip(game.totals, game.is_in)]
    if game.winner != 0:
        print("winner", game.winner, *totals)
    else:
        print(game.seat + 1, game.turn_points, game.dice_left, *totals)


def play(game: Game, words: list[str]) -> None:
    if words[0] == "throw":
        game.judge_throw(dice_from(words[1]))
    elif words[0] == "keep":
        game.keep(dice_from(words[1]))
    elif words[0] == "roll":
        game.roll()
    elif words[0] == "bank":
        game.bank()


def main() -> None:
    for line in sys.stdin:
        words = line.split()
        if not words:
            continue
        if words[0].isdigit():
            points, dice_left = score_of(dice_from(words[0]))
            print(points, dice_left)
        elif words[0] == "game":
            players, dice_at_hand = int(words[1]), int(words[2])
            if can_start(players, dice_at_hand):
                game = Game(players)
                print_state(game)
            else:
                print("error")
        else:
            play(game, words)
            print_state(game)


if __name__ == "__main__":
    main()
