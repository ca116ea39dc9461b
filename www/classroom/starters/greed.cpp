// Greed. The reading and the printing are done: write the game at each TODO.
// Your task sheet has the rules. Print nothing else, not even a prompt.
//
// Compile:  g++ -std=c++11 greed.cpp -o greed
// Run:      ./greed < NUMBER-score.in > NUMBER-score.out
//           ./greed < NUMBER-game.in > NUMBER-game.out
// NUMBER is your student number. On Windows, use cmd (not PowerShell) and leave out "./".
//
// There are five classes: Dice, Rules, Player, ScoreSheet and Referee, the controller.
// Stage "score" needs only the first two.

#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>
#include <vector>

// Some dice. For Dice("111523"), size() is 6, count(1) is 3 and count(4) is 0.
class Dice {
public:
    explicit Dice(const std::string& digits) : faces(digits) {}

    int size() const { return (int)faces.size(); }
    int count(int face) const { return (int)std::count(faces.begin(), faces.end(), '0' + face); }

private:
    std::string faces;
};

// What scores, what gets a player in, and what wins.
class Rules {
public:
    // What a throw is worth.
    struct Score {
        int points;
        int diceLeft;
    };

    // TODO rules: name the numbers in your rules, and add methods such as wins(total).
    // END TODO

    Score scoreOf(const Dice& dice) const {
        Score score = {0, 0};
        // TODO score: find the points of the dice that pay most, and how many dice are left.
        score.diceLeft = dice.size();
        // END TODO
        return score;
    }
};

// Someone at the table. IDs count from 1.
class Player {
public:
    explicit Player(int givenId) : id(givenId) {}

    int id;
};

// Who is in, and each total. Seats count from 0, so the player with ID 1 has seat 0.
class ScoreSheet {
public:
    void clear(int playerCount) {
        entered.assign(playerCount, false);
        totals.assign(playerCount, 0);
    }

    bool isIn(int seat) const { return entered[seat]; }
    int total(int seat) const { return totals[seat]; }

    // TODO sheet: add methods that write on the sheet, such as enter(seat) and add(seat, points).
    // END TODO

private:
    std::vector<bool> entered;
    std::vector<int> totals;
};

// The controller: it runs the game, one move at a time.
class Referee {
public:
    Referee() : seat(0), turnPoints(0), diceLeft(0), winner(0) {}

    // "game 2 6": 2 players, with 6 dice at hand.
    bool startGame(int playerCount, int diceAtHand) {
        // TODO start: return false if there are too few players or dice. Otherwise set up a new game.
        seatPlayers(playerCount);
        diceLeft = diceAtHand;
        return true;
        // END TODO
    }

    // "throw 444123": the dice have fallen.
    void judgeThrow(const Dice& dice) {
        // TODO throw: does the player get in, score or bust?
        (void)dice; // delete this line once you use the dice
        // END TODO
    }

    // "keep 15": the player sets these dice aside.
    void keep(const Dice& dice) {
        // TODO keep: needed only if your rules let the player choose which dice to keep.
        (void)dice; // delete this line once you use the dice
        // END TODO
    }

    // "roll": the player chooses to go on. The throw comes on the next line.
    void roll() {
        // TODO roll: does anything change under your rules?
        // END TODO
    }

    // "bank": the player stops.
    void bank() {
        // TODO bank: add the turn points to the total. Has the player won?
        // END TODO
    }

    void printState() const {
        if (winner != 0) {
            std::cout << "winner " << winner;
        } else {
            std::cout << players[seat].id << " " << turnPoints << " " << diceLeft;
        }
        for (int i = 0; i < (int)players.size(); i++) {
            if (sheet.isIn(i)) {
                std::cout << " " << sheet.total(i);
            } else {
                std::cout << " -";
            }
        }
        std::cout << std::endl;
    }

private:
    Rules rules;
    std::vector<Player> players;
    ScoreSheet sheet;
    int seat; // whose turn it is
    int turnPoints;
    int diceLeft; // how many dice to throw next
    int winner;   // the winner's ID, or 0 while the game goes on

    // Gives each player an ID, and clears the score sheet.
    void seatPlayers(int playerCount) {
        players.clear();
        for (int id = 1; id <= playerCount; id++) {
            players.push_back(Player(id));
        }
        sheet.clear(playerCount);
    }

    // TODO helpers: add what several moves need, such as a method that ends the turn.
    // END TODO
};

// ---------- Reading the input: nothing to change below ----------

Dice readDice() {
    std::string digits;
    std::cin >> digits;
    return Dice(digits);
}

void play(Referee& referee, const std::string& move) {
    if (move == "throw") {
        referee.judgeThrow(readDice());
    } else if (move == "keep") {
        referee.keep(readDice());
    } else if (move == "roll") {
        referee.roll();
    } else if (move == "bank") {
        referee.bank();
    }
}

int main() {
    Rules rules;
    Referee referee;
    std::string word;
    while (std::cin >> word) {
        if (std::isdigit((unsigned char)word[0])) {
            Rules::Score score = rules.scoreOf(Dice(word));
            std::cout << score.points << " " << score.diceLeft << std::endl;
        } else if (word == "game") {
            int playerCount = 0, diceAtHand = 0;
            std::cin >> playerCount >> diceAtHand;
            if (referee.startGame(playerCount, diceAtHand)) {
                referee.printState();
            } else {
                std::cout << "error" << std::endl;
            }
        } else {
            play(referee, word);
            referee.printState();
        }
    }
    return 0;
}
