//! Games added up: results, bests and luck.

use std::cmp::Ordering;

use push_your_luck::ten_and_half::{self, Holder, Rank};
use push_your_luck::{Event, Game, Player, Referee, greed};
use serde::{Deserialize, Serialize};

use super::name_key;

/// One person's games of one kind, added up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub games: Results,
    /// In cards, against the dealer.
    pub hands: Results,
    /// Whether the person finished ahead of each opponent, level or behind.
    pub opponents: Vec<(Player, Results)>,
    /// The highest of each [`Best`].
    pub bests: Vec<Option<i32>>,
    /// For each face or rank, how often it came to this person, and how often it was expected to.
    pub own_luck: Vec<[f64; 2]>,
    /// The same for the other seats and the dealer.
    pub others_luck: Vec<[f64; 2]>,
}

/// Wins, draws and losses.
pub type Results = [u32; 3];

/// Stored by position, so a new one goes last.
#[derive(Clone, Copy)]
pub enum Best {
    /// The final total or tally.
    Score,
    /// The most points from one turn or hand.
    Gain,
    /// Minus the round of a win at `standard` Greed, so that higher is better here too.
    QuickWin,
    /// The most hands won in a row.
    Run,
    /// In tenths.
    Accuracy,
}

impl Totals {
    /// Later opponents are left out, so that a profile cannot grow without end.
    pub const MOST_OPPONENTS: usize = 200;

    /// How many games it holds.
    pub fn count(&self) -> usize {
        self.games.iter().fold(0, |sum, &games| sum.saturating_add(games as usize))
    }

    pub fn best(&self, best: Best) -> Option<i32> {
        *self.bests.get(best as usize)?
    }

    /// Counts the finished `game` of the person in `seat`.
    pub fn add(&mut self, game: &Game, seat: usize, accuracy: Option<f64>) {
        let places: Vec<i32> = (0..game.referee().players().len())
            .map(|seat| if winner(game) == Some(seat) { i32::MAX } else { score(game, seat) })
            .collect();
        count(&mut self.games, result(game, seat));
        for (other, player) in game.referee().players().iter().enumerate() {
            if let Some(results) = (other != seat).then(|| self.against(player)).flatten() {
                count(results, places[seat].cmp(&places[other]));
            }
        }
        self.note(Best::Score as usize, Some(score(game, seat)));
        self.note(Best::Accuracy as usize, accuracy.map(|accuracy| (10.0 * accuracy) as i32));
        match game.referee() {
            Referee::Greed(referee) => {
                let counts = winner(game) == Some(seat) && game.record().rules.is_empty();
                self.note(Best::QuickWin as usize, counts.then(|| -(referee.round() as i32)));
                self.add_dice(game.events(), seat);
            }
            Referee::TenAndHalf(referee) => {
                self.add_cards(game.events(), seat, referee);
            }
        }
    }

    pub fn without_luck(&self) -> Self {
        Self { own_luck: Vec::new(), others_luck: Vec::new(), ..self.clone() }
    }

    pub fn merge(&mut self, more: &Self) {
        let add = |sum: &mut Results, more: &Results| {
            sum.iter_mut().zip(more).for_each(|(sum, &more)| *sum = sum.saturating_add(more));
        };
        add(&mut self.games, &more.games);
        add(&mut self.hands, &more.hands);
        for (player, results) in &more.opponents {
            if let Some(sum) = self.against(player) {
                add(sum, results);
            }
        }
        for (best, &figure) in more.bests.iter().enumerate() {
            self.note(best, figure);
        }
        for (sum, more) in
            [(&mut self.own_luck, &more.own_luck), (&mut self.others_luck, &more.others_luck)]
        {
            sum.resize(sum.len().max(more.len()), [0.0; 2]);
            for (sum, more) in sum.as_flattened_mut().iter_mut().zip(more.as_flattened()) {
                *sum += more;
            }
        }
    }

    fn add_dice(&mut self, events: &[Event], own: usize) {
        for event in events {
            match *event {
                Event::Greed(greed::Event::Thrown { seat, dice }) => {
                    for face in dice.faces() {
                        self.observe(seat == own, usize::from(face - 1), &[1; 6]);
                    }
                }
                Event::Greed(greed::Event::Banked { seat, points, .. }) if seat == own => {
                    self.note(Best::Gain as usize, Some(points.get() as i32));
                }
                _ => {}
            }
        }
    }

    fn add_cards(&mut self, events: &[Event], own: usize, referee: &ten_and_half::Referee) {
        let mut whole_deck = [4; 14];
        whole_deck[13] = if referee.rules().jokers() { 2 } else { 0 };
        let (mut deck, mut run, mut hand) = (whole_deck, 0, 1);
        for event in events {
            let Event::TenAndHalf(event) = *event else { continue };
            match event {
                ten_and_half::Event::HandStarted { number } => (deck, hand) = (whole_deck, number),
                ten_and_half::Event::Dealt { holder, card, .. } => {
                    let rank = Rank::all().take_while(|&rank| rank < card.rank()).count();
                    let is_own = match holder {
                        Holder::Seat(seat) => seat == own,
                        Holder::Dealer => referee.dealer_of(hand) == Some(own),
                    };
                    self.observe(is_own, rank, &deck);
                    deck[rank] -= 1;
                }
                ten_and_half::Event::Settled { seat, outcome, .. } if seat == own => {
                    count(&mut self.hands, outcome.points.cmp(&0));
                    run = if outcome.points > 0 { run + 1 } else { 0 };
                    self.note(Best::Run as usize, Some(run));
                    self.note(Best::Gain as usize, Some(outcome.points));
                }
                _ => {}
            }
        }
    }

    /// `came` was drawn from a bag with `left` of each kind.
    fn observe(&mut self, is_own: bool, came: usize, left: &[u8]) {
        let luck = if is_own { &mut self.own_luck } else { &mut self.others_luck };
        luck.resize(left.len(), [0.0; 2]);
        luck[came][0] += 1.0;
        let all: u8 = left.iter().sum();
        for ([_, expected], &left) in luck.iter_mut().zip(left) {
            *expected += f64::from(left) / f64::from(all);
        }
    }

    fn note(&mut self, best: usize, figure: Option<i32>) {
        self.bests.resize(self.bests.len().max(best + 1), None);
        self.bests[best] = self.bests[best].max(figure);
    }

    fn against(&mut self, player: &Player) -> Option<&mut Results> {
        let is_same = |(known, _): &(Player, Results)| {
            known.computer == player.computer
                && (known.name == player.name || name_key(&known.name) == name_key(&player.name))
        };
        let place = self.opponents.iter().position(is_same).unwrap_or(self.opponents.len());
        if place == self.opponents.len() && place < Self::MOST_OPPONENTS {
            let mut opponent = Player::person(&player.name);
            opponent.computer = player.computer;
            self.opponents.push((opponent, Results::default()));
        }
        Some(&mut self.opponents.get_mut(place)?.1)
    }
}

fn count(results: &mut Results, result: Ordering) {
    let count = &mut results[(1 - result as i8) as usize];
    *count = count.saturating_add(1);
}

fn winner(game: &Game) -> Option<usize> {
    match game.events().last()? {
        Event::Greed(greed::Event::Won { seat, .. }) => Some(*seat),
        _ => None,
    }
}

/// The total in Greed, and the tally in cards.
pub fn score(game: &Game, seat: usize) -> i32 {
    match game.referee() {
        Referee::Greed(referee) => referee.sheet().line(seat).total.get() as i32,
        Referee::TenAndHalf(referee) => referee.tallies()[seat].points,
    }
}

/// A win is `Greater`. In cards, that is a tally above 0.
pub fn result(game: &Game, seat: usize) -> Ordering {
    match winner(game) {
        Some(winner) if winner == seat => Ordering::Greater,
        Some(_) => Ordering::Less,
        None => score(game, seat).cmp(&0),
    }
}

/// Whether `seat` has beaten every other seat.
pub fn is_first(game: &Game, seat: usize) -> bool {
    let mut others = (0..game.referee().players().len()).filter(|&other| other != seat);
    winner(game)
        .map_or_else(|| others.all(|other| score(game, other) < score(game, seat)), |it| it == seat)
}
