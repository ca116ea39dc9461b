# Ten and a Half. The reading and the printing are done: write the game at each TODO.
# Your task sheet has the rules. Print nothing else, not even a prompt.
#
# Run:  python3 ten_and_half.py < NUMBER-total.in > NUMBER-total.out
#       python3 ten_and_half.py < NUMBER-hand.in > NUMBER-hand.out
# NUMBER is your student number. On Windows, use cmd (not PowerShell) and type python for python3.

from __future__ import annotations

import sys

# TODO rules: name the numbers in your rules, such as the total on which the dealer still draws.
# END TODO


# ---------- Stage "total" ----------


def value_of(card: int) -> float:
    """A card is a number: 1 is an ace, 11 to 13 are the jack, queen and king, and 0 is a joker."""
    # TODO value: return what the card is worth.
    return 0
    # END TODO


def total_of(cards: list[int]) -> float:
    # TODO total: add up the cards.
    return 0
    # END TODO


def is_bust(total: float) -> bool:
    # TODO bust: is this total too high?
    return False
    # END TODO


# ---------- Stage "hand" ----------


def play_hand(choices: str, deck: list[int]) -> tuple[int, float, float]:
    """Returns what the player wins (below 0 for a loss), the player's total and the dealer's.

    The choices are the player's, in order: "110" is hit, hit, stand.
    deck[0] is the player's first card and deck[1] the dealer's. There are more cards than you need.
    """
    # TODO hand: deal, let the player and then the dealer draw, and see who wins.
    return 0, 0, 0
    # END TODO


# ---------- Reading and printing: nothing to change below ----------

# A line of stage "total" has at most this many words, and one of stage "hand" has more.
MAX_WORDS_IN_TOTAL = 8


def cards_from(words: list[str]) -> list[int]:
    return [int(word) for word in words]


def main() -> None:
    for line in sys.stdin:
        words = line.split()
        if len(words) > MAX_WORDS_IN_TOTAL:
            points, player_total, dealer_total = play_hand(words[0], cards_from(words[2:]))
            print(f"{points} {player_total:g} {dealer_total:g}")
        elif words:
            total = total_of(cards_from(words[1:]))
            print(f"{total:g} bust" if is_bust(total) else f"{total:g}")


if __name__ == "__main__":
    main()
