// Ten and a Half. The reading and the printing are done: write the game at each TODO.
// Your task sheet has the rules. Print nothing else, not even a prompt.
//
// Compile:  g++ -std=c++11 ten_and_half.cpp -o ten_and_half
// Run:      ./ten_and_half < NUMBER-total.in > NUMBER-total.out
//           ./ten_and_half < NUMBER-hand.in > NUMBER-hand.out
// NUMBER is your student number. On Windows, use cmd (not PowerShell) and leave out "./".

#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

// How a hand ends.
struct Result {
    int points; // what the player wins: below 0 for a loss
    double playerTotal;
    double dealerTotal;
};

// TODO rules: name the numbers in your rules, such as the total on which the dealer still draws.
// END TODO

// ---------- Stage "total" ----------

// A card is a number: 1 is an ace, 11 to 13 are the jack, queen and king, and 0 is a joker.
double valueOf(int card) {
    // TODO value: return what the card is worth.
    (void)card; // delete this line once you use the card
    return 0;
    // END TODO
}

double totalOf(const std::vector<int>& cards) {
    // TODO total: add up the cards.
    (void)cards; // delete this line once you use the cards
    return 0;
    // END TODO
}

bool isBust(double total) {
    // TODO bust: is this total too high?
    (void)total; // delete this line once you use the total
    return false;
    // END TODO
}

// ---------- Stage "hand" ----------

// The choices are the player's, in order: "110" is hit, hit, stand.
// deck[0] is the player's first card and deck[1] the dealer's. There are more cards than you need.
Result playHand(const std::string& choices, const std::vector<int>& deck) {
    Result result = {0, 0, 0};
    // TODO hand: deal, let the player and then the dealer draw, and see who wins.
    (void)choices, (void)deck; // delete this line once you use them
    // END TODO
    return result;
}

// ---------- Reading and printing: nothing to change below ----------

// A line of stage "total" has at most this many words, and one of stage "hand" has more.
const std::size_t MAX_WORDS_IN_TOTAL = 8;

std::vector<std::string> wordsOf(const std::string& line) {
    std::istringstream stream(line);
    std::vector<std::string> words;
    std::string word;
    while (stream >> word) {
        words.push_back(word);
    }
    return words;
}

std::vector<int> cardsFrom(const std::vector<std::string>& words, std::size_t first) {
    std::vector<int> cards;
    for (std::size_t i = first; i < words.size(); i++) {
        cards.push_back(std::atoi(words[i].c_str()));
    }
    return cards;
}

int main() {
    std::string line;
    while (std::getline(std::cin, line)) {
        std::vector<std::string> words = wordsOf(line);
        if (words.size() > MAX_WORDS_IN_TOTAL) {
            Result result = playHand(words[0], cardsFrom(words, 2));
            std::cout << result.points << " " << result.playerTotal << " " << result.dealerTotal << std::endl;
        } else if (!words.empty()) {
            double total = totalOf(cardsFrom(words, 1));
            std::cout << total << (isBust(total) ? " bust" : "") << std::endl;
        }
    }
    return 0;
}
