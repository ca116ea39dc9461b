// Ten and a Half. The reading and the printing are done: write the game at each TODO.
// Your task sheet has the rules. Print nothing else, not even a prompt.
//
// Compile:  gcc -std=c99 ten_and_half.c -o ten_and_half
// Run:      ./ten_and_half < NUMBER-total.in > NUMBER-total.out
//           ./ten_and_half < NUMBER-hand.in > NUMBER-hand.out
// NUMBER is your student number. On Windows, use cmd (not PowerShell) and leave out "./".

#define _CRT_SECURE_NO_WARNINGS // lets Visual Studio accept strtok

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_WORDS 64

// How a hand ends.
typedef struct {
    int points; // what the player wins: below 0 for a loss
    double player_total;
    double dealer_total;
} Result;

// TODO rules: name the numbers in your rules, such as the total on which the dealer still draws.
// END TODO

// ---------- Stage "total" ----------

// A card is a number: 1 is an ace, 11 to 13 are the jack, queen and king, and 0 is a joker.
double value_of(int card) {
    // TODO value: return what the card is worth.
    (void)card; // delete this line once you use the card
    return 0;
    // END TODO
}

double total_of(const int cards[], int count) {
    // TODO total: add up the cards.
    (void)cards, (void)count; // delete this line once you use them
    return 0;
    // END TODO
}

bool is_bust(double total) {
    // TODO bust: is this total too high?
    (void)total; // delete this line once you use the total
    return false;
    // END TODO
}

// ---------- Stage "hand" ----------

// The choices are the player's, in order: "110" is hit, hit, stand.
// deck[0] is the player's first card and deck[1] the dealer's. There are more cards than you need.
Result play_hand(const char choices[], const int deck[]) {
    Result result = {0, 0, 0};
    // TODO hand: deal, let the player and then the dealer draw, and see who wins.
    (void)choices, (void)deck; // delete this line once you use them
    // END TODO
    return result;
}

// ---------- Reading and printing: nothing to change below ----------

// A line of stage "total" has at most this many words, and one of stage "hand" has more.
#define MAX_WORDS_IN_TOTAL 8

int main(void) {
    char line[256];
    while (fgets(line, sizeof line, stdin) != NULL) {
        int numbers[MAX_WORDS] = {0};
        int count = 0;
        char *first_word = strtok(line, " \t\r\n");
        char *word = first_word;
        while (word != NULL && count < MAX_WORDS) {
            numbers[count++] = atoi(word);
            word = strtok(NULL, " \t\r\n");
        }
        if (count > MAX_WORDS_IN_TOTAL) {
            Result result = play_hand(first_word, &numbers[2]);
            printf("%d %g %g\n", result.points, result.player_total, result.dealer_total);
        } else if (count > 0) {
            double total = total_of(&numbers[1], count - 1);
            printf("%g%s\n", total, is_bust(total) ? " bust" : "");
        }
    }
    return 0;
}
