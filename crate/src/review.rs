//! A game split into luck and skill.

use std::mem;

use crate::{Analysis, Game, GradedChoice, Move, Referee, Step, Task};

/// A game judged against best play, in the unit of its [`Analysis`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// False where the figures are estimates.
    pub exact: bool,
    /// One for each seat.
    pub players: Vec<PlayerReview>,
    /// Each seat's value after 0, 1, 2… moves: from its `start` to its `result`.
    pub values: Vec<Vec<f64>>,
    /// Every choice that was not forced, in order.
    pub choices: Vec<GradedChoice>,
}

/// One seat's game: `start + luck - errors + gifts` is its `result`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PlayerReview {
    /// The value before the first move. In Ten and a Half it covers only the hands played.
    pub start: f64,
    /// What the dice or cards added.
    pub luck: f64,
    /// What its own choices cost.
    pub errors: f64,
    /// What the others' choices added.
    pub gifts: f64,
    /// The value after the last move: in a finished game 1 or 0, or the tally.
    pub result: f64,
    /// How many choices it had, not counting forced moves.
    pub choices: u32,
    /// The mean [accuracy](GradedChoice::accuracy) of those, if there were any.
    pub accuracy: Option<f64>,
}

/// Works out the [`Review`] of a game, finished or not.
///
/// ```
/// use push_your_luck::ten_and_half::{Rules, Solution};
/// use push_your_luck::{Analysis, Game, GameId, Grade, Overrides, Player, Reviewer, Task};
///
/// let players = vec![Player::person("Ann")];
/// let mut game = Game::new(GameId::TenAndHalf, &Overrides::default(), players)?;
/// for text in ["card 4H", "card 8S", "stand", "leave"] {
///     game.play(game.read_move(text)?)?;
/// }
/// let analysis = Analysis::from(Solution::new(&Rules::default()));
/// let review = Reviewer::new(&game, analysis).run();
/// assert_eq!(review.choices[0].grade, Grade::Blunder);
/// assert_eq!(review.players[0].result, -1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Reviewer {
    analysis: Analysis,
    moves: Vec<Move>,
    /// The game as far as it has been reviewed.
    replay: Game,
    /// In Ten and a Half, the last hand that was begun.
    last_hand: u32,
    review: Review,
}

impl Reviewer {
    /// Reviews `game`. If `analysis` is of another game, the review has no players or choices.
    pub fn new(game: &Game, analysis: Analysis) -> Self {
        let last_hand = match game.referee() {
            Referee::TenAndHalf(referee) => referee.hand_number(),
            Referee::Greed(_) => 0,
        };
        let review = Review { exact: analysis.exact(game.referee()), ..Review::default() };
        let (moves, replay) = (game.moves().to_vec(), game.restarted());
        Self { analysis, moves, replay, last_hand, review }
    }

    /// Leaving early is neither luck nor an error, so the hands not played never count.
    fn values(&self) -> Vec<f64> {
        let mut values = self.analysis.values(self.replay.referee());
        if let Analysis::TenAndHalf(solution) = &self.analysis
            && let Referee::TenAndHalf(referee) = self.replay.referee()
            && !self.replay.is_over()
        {
            for (seat, value) in values.iter_mut().enumerate() {
                *value -= solution.after_hand(self.last_hand, referee, seat);
            }
        }
        values
    }

    fn begin(&mut self) {
        let values = self.values();
        let player = |&start| PlayerReview { start, result: start, ..PlayerReview::default() };
        self.review.players = values.iter().map(player).collect();
        self.review.values.push(values);
    }

    fn judge(&mut self, place: usize, played: Move) {
        let chooser = self.replay.referee().chooser();
        let options = self.analysis.options(self.replay.referee());
        let choice = chooser.and_then(|seat| GradedChoice::new(place, seat, played, &options));
        let is_legal = self.replay.play(played).is_ok();
        debug_assert!(is_legal, "a game holds only legal moves");

        let values = self.values();
        for (seat, (player, &value)) in self.review.players.iter_mut().zip(&values).enumerate() {
            let change = value - mem::replace(&mut player.result, value);
            match choice {
                Some(choice) if choice.seat == seat => {
                    player.errors += choice.cost;
                    // Only rounding is left over, or what an estimate failed to foresee.
                    player.luck += change + choice.cost;
                    player.choices += 1;
                    let mean = player.accuracy.get_or_insert(0.0);
                    *mean += (choice.accuracy - *mean) / f64::from(player.choices);
                }
                Some(_) => player.gifts += change,
                None => player.luck += change,
            }
        }
        self.review.values.push(values);
        self.review.choices.extend(choice);
    }
}

/// A step is one move.
impl Task for Reviewer {
    type Output = Review;

    fn step(&mut self) -> Step<Review> {
        let place = self.replay.moves().len();
        match self.moves.get(place) {
            _ if self.review.values.is_empty() => self.begin(),
            Some(&played) => self.judge(place, played),
            None => return Step::Done(mem::take(&mut self.review)),
        }
        Step::Working(self.review.values.len() as f32 / (self.moves.len() + 1) as f32)
    }
}
