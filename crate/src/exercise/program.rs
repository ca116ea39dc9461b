//! A program that answers the exercise: rightly, or with a slip or a changed rule.

use super::slip::{self, Slip};
use super::{Deal, Line};
use crate::greed::{self, Event, Move, Phase, Points, Referee};
use crate::keys::{Settings, Value};
use crate::ten_and_half::{self, Dealer, HalfPoints, Rank, Shape};
use crate::{GameId, Overrides, Player, RulesError};

#[derive(Clone, Debug)]
pub(super) struct Program {
    pub rules: Rules,
    pub slip: Option<Slip>,
}

#[derive(Clone, Debug)]
pub(super) enum Rules {
    Greed(greed::Rules),
    Cards(ten_and_half::Rules),
}

impl Program {
    pub fn new(game: GameId, rules: &Overrides) -> Result<Self, RulesError> {
        let rules = match game {
            GameId::Greed => Rules::Greed(greed::Rules::new(rules)?),
            GameId::TenAndHalf => Rules::Cards(ten_and_half::Rules::new(rules)?),
        };
        Ok(Self { rules, slip: None })
    }

    pub fn settings(&self) -> &Settings {
        match &self.rules {
            Rules::Greed(rules) => rules.settings(),
            Rules::Cards(rules) => rules.settings(),
        }
    }

    pub fn with_rule(&self, key: &str, value: Value) -> Option<Self> {
        let rules = match &self.rules {
            Rules::Greed(rules) => Rules::Greed(rules.with(key, value)?),
            Rules::Cards(rules) => Rules::Cards(
                ten_and_half::Rules::new(&rules.settings().overrides().with(key, value)).ok()?,
            ),
        };
        Some(Self { rules, slip: None })
    }

    /// Its answers to one case. They stop at a line that makes no sense under its rules.
    pub fn run<'a>(&'a self, lines: &'a [Line]) -> impl Iterator<Item = String> + 'a {
        let mut table = None;
        lines.iter().map_while(move |line| match (&self.rules, line) {
            (Rules::Greed(rules), Line::Throw(dice)) => {
                let (points, left) = slip::score(self.slip, rules, dice);
                Some(format!("{points} {left}"))
            }
            (Rules::Greed(rules), &Line::Game { players, dice }) => {
                let checks = self.slip != Some(Slip::NoErrorCheck);
                if checks && (players < 2 || dice < rules.dice()) {
                    return Some("error".into());
                }
                let referee =
                    Referee::new(rules.clone(), vec![Player::person(""); players.max(2)]).ok()?;
                let mut state = State::of(table.insert(referee));
                state.totals.truncate(players);
                Some(state.write(self.slip))
            }
            (_, Line::Move(played)) => self.answer_move(table.as_mut()?, *played),
            (_, Line::Total(cards)) => {
                let shape = self.shape(cards);
                Some(format!("{}{}", shape.total, if self.is_bust(shape) { " bust" } else { "" }))
            }
            (_, Line::Hand { hits, deck }) => {
                let Deal { player, dealer, points } = self.deal(hits, deck)?;
                Some(format!(
                    "{points} {} {}",
                    self.shape(&player).total,
                    self.shape(&dealer).total
                ))
            }
            _ => None,
        })
    }

    /// Only the first wrong line of a game is ever compared, so a slip need not last.
    fn answer_move(&self, referee: &mut Referee, played: Move) -> Option<String> {
        let (before, is_first_throw) = (State::of(referee), referee.throws_this_turn() == 0);
        let events = referee.play(played).ok()?;
        let (mut state, rules) = (State::of(referee), referee.rules());
        let is_bust = events.iter().any(|event| matches!(event, Event::Bust { .. }));
        let (own, has_passed) = (&mut state.totals[before.seat], state.seat != before.seat);
        match (self.slip, played) {
            (Some(Slip::BustBanks), _) if is_bust => {
                *own = own.map(|total| total + before.turn_points)
            }
            (Some(Slip::BustClearsTotal), _) if is_bust => *own = own.map(|_| Points::ZERO),
            (Some(Slip::TurnPointsStay), _) if has_passed => state.turn_points = before.turn_points,
            (Some(Slip::DiceStay), _) if has_passed => state.dice = before.dice,
            (Some(Slip::EntryEveryTurn), Move::Throw(dice))
                if is_first_throw && dice.score(rules).points < rules.entry_points() =>
            {
                state = State { seat: (before.seat + 1) % before.totals.len(), ..before };
            }
            _ => {}
        }
        Some(state.write(self.slip))
    }

    fn shape(&self, cards: &[Rank]) -> Shape {
        cards.iter().fold(Shape::default(), |shape, &rank| shape.with(slip::value(self.slip, rank)))
    }

    fn is_bust(&self, shape: Shape) -> bool {
        shape.is_bust() || (self.slip == Some(Slip::LimitBusts) && shape.total == HalfPoints::LIMIT)
    }

    /// `None` if the deck runs out, or the dealer is not a fixed one.
    pub fn deal(&self, hits: &[bool], deck: &[Rank]) -> Option<Deal> {
        let Rules::Cards(rules) = &self.rules else { return None };
        let Dealer::Fixed(limit) = rules.dealer() else { return None };
        let (mut deck, mut hits) = (deck.iter().copied(), hits.iter());
        let (mut player, mut dealer) = (vec![deck.next()?], vec![deck.next()?]);
        while rules.can_draw(self.shape(&player)) && hits.next() == Some(&true) {
            player.push(deck.next()?);
        }
        let own = self.shape(&player);
        let at_once = if self.is_bust(own) {
            Some(-1)
        } else {
            rules.settle_at_once(own).map(|it| it.points)
        };
        let draws = |held: Shape| {
            let stops = self.slip == Some(Slip::DealerStopsAhead) && held.total > own.total;
            rules.can_draw(held) && held.total <= limit && !stops
        };
        while (at_once.is_none() || self.slip == Some(Slip::DealerPlaysOn))
            && draws(self.shape(&dealer))
        {
            dealer.push(deck.next()?);
        }
        let held = self.shape(&dealer);
        let points =
            at_once.unwrap_or(if self.is_bust(held) { 1 } else { rules.settle(own, held).points });
        Some(Deal { player, dealer, points })
    }
}

/// What a line of the stage `game` tells.
struct State {
    seat: usize,
    turn_points: Points,
    dice: usize,
    totals: Vec<Option<Points>>,
    winner: Option<usize>,
}

impl State {
    fn of(referee: &Referee) -> Self {
        Self {
            seat: referee.seat(),
            turn_points: referee.turn_points(),
            dice: referee.dice_left(),
            totals: referee
                .sheet()
                .lines()
                .iter()
                .map(|line| line.is_in.then_some(line.total))
                .collect(),
            winner: if let Phase::Over(seat) = referee.phase() { Some(seat) } else { None },
        }
    }

    fn write(&self, slip: Option<Slip>) -> String {
        let id = |seat: usize| seat + usize::from(slip != Some(Slip::IdsFromZero));
        let not_in = if slip == Some(Slip::ZeroForNotIn) { " 0" } else { " -" };
        let start = match self.winner {
            Some(winner) => format!("winner {}", id(winner)),
            None => format!("{} {} {}", id(self.seat), self.turn_points, self.dice),
        };
        self.totals
            .iter()
            .fold(start, |line, total| line + &total.map_or(not_in.into(), |it| format!(" {it}")))
    }
}
