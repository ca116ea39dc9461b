// Greed. The reading and the printing are done: write the game at each TODO.
// Your task sheet has the rules. Print nothing else, not even a prompt.
//
// Compile:  gcc -std=c99 greed.c -o greed
// Run:      ./greed < NUMBER-score.in > NUMBER-score.out
//           ./greed < NUMBER-game.in > NUMBER-game.out
// NUMBER is your student number. On Windows, use cmd (not PowerShell) and leave out "./".

#define _CRT_SECURE_NO_WARNINGS // lets Visual Studio accept scanf

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define MAX_PLAYERS 8

// Some dice. For 111523, size is 6, count[1] is 3 and count[4] is 0.
typedef struct {
    int size;
    int count[7];
} Dice;

// What a throw is worth.
typedef struct {
    int points;
    int dice_left;
} Score;

// The game being played. Seats count from 0, so the player with ID 1 has seat 0.
int players;
int seat; // whose turn it is
int turn_points;
int dice_left; // how many dice to throw next
bool is_in[MAX_PLAYERS];
int total[MAX_PLAYERS];
int winner; // the winner's ID, or 0 while the game goes on

// TODO rules: name the numbers in your rules, such as the target.
// END TODO

// ---------- Stage "score" ----------

Score score_of(Dice dice) {
    Score score = {0, 0};
    // TODO score: find the points of the dice that pay most, and how many dice are left.
    score.dice_left = dice.size;
    // END TODO
    return score;
}

// ---------- Stage "game" ----------

// TODO helpers: add what several moves need, such as a function that ends the turn.
// END TODO

// "game 2 6": 2 players, with 6 dice at hand.
bool start_game(int player_count, int dice_at_hand) {
    // TODO start: return false if there are too few players or dice. Otherwise set up a new game.
    players = player_count;
    dice_left = dice_at_hand;
    return true;
    // END TODO
}

// "bank": the player stops.
void bank(void) {
    // TODO bank: add the turn points to the total. Has the player won?
    // END TODO
}

// "roll": the player chooses to go on. The throw comes on the next line.
void roll(void) {
    // TODO roll: does anything change under your rules?
    // END TODO
}

// "throw 444123": the dice have fallen.
void judge_throw(Dice dice) {
    // TODO throw: does the player get in, score or bust?
    (void)dice; // delete this line once you use the dice
    // END TODO
}

// "keep 15": the player sets these dice aside.
void keep(Dice dice) {
    // TODO keep: needed only if your rules let the player choose which dice to keep.
    (void)dice; // delete this line once you use the dice
    // END TODO
}

// ---------- Reading and printing: nothing to change below ----------

Dice dice_from(const char digits[]) {
    Dice dice = {0, {0}};
    int i;
    for (i = 0; digits[i] >= '1' && digits[i] <= '6'; i++) {
        dice.count[digits[i] - '0']++;
        dice.size++;
    }
    return dice;
}

void print_state(void) {
    int i;
    if (winner != 0) {
        printf("winner %d", winner);
    } else {
        printf("%d %d %d", seat + 1, turn_points, dice_left);
    }
    for (i = 0; i < players; i++) {
        if (is_in[i]) {
            printf(" %d", total[i]);
        } else {
            printf(" -");
        }
    }
    printf("\n");
}

void play(const char move[], Dice dice) {
    if (strcmp(move, "throw") == 0) {
        judge_throw(dice);
    } else if (strcmp(move, "keep") == 0) {
        keep(dice);
    } else if (strcmp(move, "roll") == 0) {
        roll();
    } else if (strcmp(move, "bank") == 0) {
        bank();
    }
}

int main(void) {
    char line[100];
    while (fgets(line, sizeof line, stdin) != NULL) {
        char word[20] = "", digits[20] = "";
        int player_count, dice_at_hand;
        if (sscanf(line, "%19s %19s", word, digits) < 1) {
            continue; // an empty line
        }
        if (isdigit((unsigned char)word[0])) {
            Score score = score_of(dice_from(word));
            printf("%d %d\n", score.points, score.dice_left);
        } else if (sscanf(line, " game %d %d", &player_count, &dice_at_hand) == 2) {
            if (start_game(player_count, dice_at_hand)) {
                print_state();
            } else {
                printf("error\n");
            }
        } else {
            play(word, dice_from(digits));
            print_state();
        }
    }
    return 0;
}
