// Ten and a Half. The reading and the printing are done: write the game at each TODO.
// Your task sheet has the rules. Print nothing else, not even a prompt.
//
// Compile:  javac TenAndHalf.java
// Run:      java TenAndHalf < NUMBER-total.in > NUMBER-total.out
//           java TenAndHalf < NUMBER-hand.in > NUMBER-hand.out
// NUMBER is your student number. On Windows, use cmd (not PowerShell).

import java.util.Scanner;

public class TenAndHalf {
    /** How a hand ends. */
    static class Result {
        int points; // what the player wins: below 0 for a loss
        double playerTotal;
        double dealerTotal;
    }

    // TODO rules: name the numbers in your rules, such as the total on which the dealer still draws.
    // END TODO

    // ---------- Stage "total" ----------

    /** A card is a number: 1 is an ace, 11 to 13 are the jack, queen and king, and 0 is a joker. */
    static double valueOf(int card) {
        // TODO value: return what the card is worth.
        return 0;
        // END TODO
    }

    static double totalOf(int[] cards) {
        // TODO total: add up the cards.
        return 0;
        // END TODO
    }

    static boolean isBust(double total) {
        // TODO bust: is this total too high?
        return false;
        // END TODO
    }

    // ---------- Stage "hand" ----------

    /**
     * The choices are the player's, in order: "110" is hit, hit, stand.
     * deck[0] is the player's first card and deck[1] the dealer's. There are more cards than you need.
     */
    static Result playHand(String choices, int[] deck) {
        Result result = new Result();
        // TODO hand: deal, let the player and then the dealer draw, and see who wins.
        // END TODO
        return result;
    }

    // ---------- Reading and printing: nothing to change below ----------

    /** A line of stage "total" has at most this many words, and one of stage "hand" has more. */
    static final int MAX_WORDS_IN_TOTAL = 8;

    static int[] cardsFrom(String[] words, int first) {
        int[] cards = new int[words.length - first];
        for (int i = 0; i < cards.length; i++) {
            cards[i] = Integer.parseInt(words[first + i]);
        }
        return cards;
    }

    /** Writes 7.5 as "7.5", and 7.0 as "7". */
    static String show(double total) {
        return Double.toString(total).replaceAll("\\.0$", "");
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String line = input.nextLine().trim();
            String[] words = line.split("\\s+");
            if (words.length > MAX_WORDS_IN_TOTAL) {
                Result result = playHand(words[0], cardsFrom(words, 2));
                System.out.println(result.points + " " + show(result.playerTotal) + " " + show(result.dealerTotal));
            } else if (!line.isEmpty()) {
                double total = totalOf(cardsFrom(words, 1));
                System.out.println(show(total) + (isBust(total) ? " bust" : ""));
            }
        }
    }
}
