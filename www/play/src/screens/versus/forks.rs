//! Where two players had the same dice or cards, and chose differently.

use push_your_luck::{Grade, Move, Referee, greed};
use ui::{Lang, Phrase, View, view};

use super::Side;
use crate::moves::walk;
use crate::pieces::figures;
use crate::verdict::{name_move, when};
use crate::words::{review, versus as words};

pub struct Fork {
    when: Phrase,
    /// The viewer's choice, and then the other's.
    choices: [Choice; 2],
}

#[derive(Clone)]
struct Choice {
    /// The same for the same dice or cards at the same point of the game, whatever the scores.
    situation: String,
    played: Move,
    when: Phrase,
    name: Phrase,
    cost: f64,
}

fn choices(side: Side) -> Vec<Choice> {
    let graded = side.review.iter().flat_map(|review| &review.choices);
    let mut graded = graded.filter(|choice| choice.seat == side.seat).peekable();
    let mut choices = Vec::new();
    walk(side.game, |place, referee, played| {
        choices.extend(graded.next_if(|choice| choice.place == place).map(|graded| Choice {
            situation: situation(referee, side.seat),
            played: played.sorted(),
            when: Phrase::new(|lang| when(lang, referee)),
            name: Phrase::new(|lang| name_move(lang, referee, played)),
            cost: graded.cost,
        }));
    });
    choices
}

fn situation(referee: &Referee, seat: usize) -> String {
    match referee {
        Referee::Greed(dice) => {
            let thrown = match dice.phase() {
                greed::Phase::Keeping(thrown) => thrown.to_string(),
                _ => String::new(),
            };
            let (round, throws) = (dice.round(), dice.throws_this_turn());
            format!("{round} {throws} {} {} {thrown}", dice.turn_points(), dice.dice_left())
        }
        Referee::TenAndHalf(cards) => {
            let held = cards.hands()[seat].cards().iter().chain(cards.dealer().cards());
            // A dealer has no hand of their own, and chooses against those who stood.
            let start = format!("{} {}", cards.hand_number(), cards.total_against(seat));
            held.fold(start, |text, card| format!("{text} {card}"))
        }
    }
}

pub fn find(own: Side, other: Side) -> Vec<Fork> {
    let others = choices(other);
    let fork = |own: Choice| {
        let other =
            others.iter().find(|it| it.situation == own.situation && it.played != own.played)?;
        Some(Fork { when: own.when.clone(), choices: [own, other.clone()] })
    };
    choices(own).into_iter().filter_map(fork).collect()
}

impl Fork {
    pub fn view<A>(&self, lang: Lang, sides: [Side; 2]) -> View<A> {
        let game = sides[0].game.id();
        let choice = |side: usize| {
            let Choice { name, cost, .. } = &self.choices[side];
            let is_better = Grade::of(game, self.choices[1 - side].cost - cost) > Grade::Best;
            let cost = match Grade::of(game, *cost) {
                Grade::Best => review::best(lang).into(),
                _ if is_better => words::better_but(lang, &figures::cost(game, *cost)),
                _ => review::cost(lang, &figures::cost(game, *cost)),
            };
            view!(ForkChoice {
                is_better,
                name: sides[side].name(lang),
                played: name.say(lang),
                cost
            })
        };
        view!(Fork { when: self.when.say(lang), choices: [0, 1].map(choice) })
    }
}
