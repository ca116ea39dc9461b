// Greed. The reading and the printing are done: write the game at each TODO.
// Your task sheet has the rules. Print nothing else, not even a prompt.
//
// Compile:  javac Greed.java
// Run:      java Greed < NUMBER-score.in > NUMBER-score.out
//           java Greed < NUMBER-game.in > NUMBER-game.out
// NUMBER is your student number. On Windows, use cmd (not PowerShell).
//
// There are five classes: Dice, Rules, Player, ScoreSheet and Referee, the controller.
// Stage "score" needs only the first two. Greed, at the end, reads the input.

import java.util.Scanner;

/** Some dice. For new Dice("111523"), size() is 6, count(1) is 3 and count(4) is 0. */
class Dice {
    private final int size;
    private final int[] counts = new int[7];

    Dice(String digits) {
        size = digits.length();
        for (char digit : digits.toCharArray()) {
            counts[digit - '0']++;
        }
    }

    int size() {
        return size;
    }

    int count(int face) {
        return counts[face];
    }
}

/** What scores, what gets a player in, and what wins. */
class Rules {
    /** What a throw is worth. */
    static class Score {
        int points;
        int diceLeft;
    }

    // TODO rules: name the numbers in your rules, and add methods such as wins(total).
    // END TODO

    Score scoreOf(Dice dice) {
        Score score = new Score();
        // TODO score: find the points of the dice that pay most, and how many dice are left.
        score.diceLeft = dice.size();
        // END TODO
        return score;
    }
}

/** Someone at the table. IDs count from 1. */
class Player {
    final int id;

    Player(int id) {
        this.id = id;
    }
}

/** Who is in, and each total. Seats count from 0, so the player with ID 1 has seat 0. */
class ScoreSheet {
    private final boolean[] entered;
    private final int[] totals;

    ScoreSheet(int playerCount) {
        entered = new boolean[playerCount];
        totals = new int[playerCount];
    }

    boolean isIn(int seat) {
        return entered[seat];
    }

    int total(int seat) {
        return totals[seat];
    }

    // TODO sheet: add methods that write on the sheet, such as enter(seat) and add(seat, points).
    // END TODO
}

/** The controller: it runs the game, one move at a time. */
class Referee {
    private final Rules rules = new Rules();
    private Player[] players;
    private ScoreSheet sheet;
    private int seat; // whose turn it is
    private int turnPoints;
    private int diceLeft; // how many dice to throw next
    private int winner; // the winner's ID, or 0 while the game goes on

    /** "game 2 6": 2 players, with 6 dice at hand. */
    boolean startGame(int playerCount, int diceAtHand) {
        // TODO start: return false if there are too few players or dice. Otherwise set up a new game.
        seatPlayers(playerCount);
        diceLeft = diceAtHand;
        return true;
        // END TODO
    }

    /** "throw 444123": the dice have fallen. */
    void judgeThrow(Dice dice) {
        // TODO throw: does the player get in, score or bust?
        // END TODO
    }

    /** "keep 15": the player sets these dice aside. */
    void keep(Dice dice) {
        // TODO keep: needed only if your rules let the player choose which dice to keep.
        // END TODO
    }

    /** "roll": the player chooses to go on. The throw comes on the next line. */
    void roll() {
        // TODO roll: does anything change under your rules?
        // END TODO
    }

    /** "bank": the player stops. */
    void bank() {
        // TODO bank: add the turn points to the total. Has the player won?
        // END TODO
    }

    // TODO helpers: add what several moves need, such as a method that ends the turn.
    // END TODO

    /** Gives each player an ID, and takes a clean score sheet. */
    private void seatPlayers(int playerCount) {
        players = new Player[playerCount];
        for (int i = 0; i < playerCount; i++) {
            players[i] = new Player(i + 1);
        }
        sheet = new ScoreSheet(playerCount);
    }

    void printState() {
        String line;
        if (winner != 0) {
            line = "winner " + winner;
        } else {
            line = players[seat].id + " " + turnPoints + " " + diceLeft;
        }
        for (int i = 0; i < players.length; i++) {
            line += sheet.isIn(i) ? " " + sheet.total(i) : " -";
        }
        System.out.println(line);
    }
}

/** Reads the input. There is nothing to change here. */
public class Greed {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Rules rules = new Rules();
        Referee referee = new Referee();
        while (input.hasNext()) {
            String word = input.next();
            if (Character.isDigit(word.charAt(0))) {
                Rules.Score score = rules.scoreOf(new Dice(word));
                System.out.println(score.points + " " + score.diceLeft);
            } else if (word.equals("game")) {
                int playerCount = input.nextInt();
                int diceAtHand = input.nextInt();
                if (referee.startGame(playerCount, diceAtHand)) {
                    referee.printState();
                } else {
                    System.out.println("error");
                }
            } else {
                play(referee, word, input);
                referee.printState();
            }
        }
    }

    private static void play(Referee referee, String move, Scanner input) {
        if (move.equals("throw")) {
            referee.judgeThrow(new Dice(input.next()));
        } else if (move.equals("keep")) {
            referee.keep(new Dice(input.next()));
        } else if (move.equals("roll")) {
            referee.roll();
        } else if (move.equals("bank")) {
            referee.bank();
        }
    }
}
