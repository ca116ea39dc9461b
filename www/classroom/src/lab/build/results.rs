//! A built player's exact results beside the computer players.

use play::pieces;
use push_your_luck::{Computer, GameId};
use solver::lab::{Answer, Topic};
use solver::{Contender, HandResult};
use ui::Lang;

use super::BuildAction;
use crate::lab::charts::{Bar, Cell, Figure, Sheet, bars, percent, signed};
use crate::lab::parts::{Computed, hand_result};
use crate::words::{lab as lab_words, lab_build as words};

/// Its chance against one opponent, unless their game may never finish.
type Duel = Computed<Option<f64>>;

/// Both are in the order of [`Computer::ALL`].
pub enum Results {
    /// Worked out one at a time, master first, since large rules take seconds for each.
    Greed(Vec<Duel>),
    /// The built player's comes last.
    Cards(Computed<Vec<HandResult>>),
}

fn master() -> usize {
    Computer::ALL.iter().position(|&it| it == Computer::Master).unwrap_or(0)
}

fn next_duel(duels: &[Duel]) -> Option<usize> {
    [master()].into_iter().chain(0..duels.len()).find(|&it| duels[it].is_needed())
}

impl Results {
    pub fn new(game: GameId) -> Self {
        match game {
            GameId::Greed => Self::Greed(Computer::ALL.iter().map(|_| Duel::default()).collect()),
            GameId::TenAndHalf => Self::Cards(Computed::default()),
        }
    }

    pub fn outdate(&mut self) {
        match self {
            Self::Greed(duels) => duels.iter_mut().for_each(Computed::outdate),
            Self::Cards(hands) => hands.outdate(),
        }
    }

    pub fn is_stale(&self) -> bool {
        match self {
            Self::Greed(duels) => next_duel(duels).is_some(),
            Self::Cards(hands) => hands.is_needed(),
        }
    }

    pub fn is_headline_stale(&self) -> bool {
        match self {
            Self::Greed(duels) => duels[master()].is_needed(),
            Self::Cards(hands) => hands.is_needed(),
        }
    }

    pub fn question(&self, player: &Contender) -> Option<Topic> {
        let mut computers = Computer::ALL.iter().copied().map(Contender::Computer);
        Some(match self {
            Self::Greed(duels) => {
                Topic::Duels(player.clone(), vec![computers.nth(next_duel(duels)?)?])
            }
            Self::Cards(hands) if hands.is_needed() => {
                Topic::Hands(computers.chain([player.clone()]).collect())
            }
            Self::Cards(_) => return None,
        })
    }

    pub fn on_reply(&mut self, answer: Answer) {
        match (self, answer) {
            (Self::Greed(duels), Answer::Duels(chances)) => {
                if let (Some(next), [chance]) = (next_duel(duels), &chances[..]) {
                    duels[next].set(*chance);
                }
            }
            (Self::Cards(known), Answer::Hands(hands)) => known.set(hands),
            _ => {}
        }
    }

    pub fn headline(&self, lang: Lang) -> Option<String> {
        Some(match self {
            Self::Greed(duels) => match *duels[master()].latest()? {
                Some(chance) => words::against_master(lang, &percent(chance)),
                None => words::never_finishes(lang).into(),
            },
            Self::Cards(hands) => {
                let hands = hands.latest()?;
                let [own, best] =
                    [hands.last()?, &hands[master()]].map(|it| signed(it.expected, 4));
                words::per_hand(lang, &own, &best)
            }
        })
    }

    pub fn figure(&self, lang: Lang, name: &str) -> Option<Figure<BuildAction>> {
        match self {
            Self::Greed(duels) => duels[master()].latest().map(|_| duels_figure(lang, duels)),
            Self::Cards(hands) => hands.latest().map(|hands| hands_figure(lang, hands, name)),
        }
    }
}

fn computer_names<'a>(lang: Lang) -> impl Iterator<Item = &'a str> {
    Computer::ALL.iter().map(move |&it| pieces::computer_name(lang, it))
}

fn duels_figure(lang: Lang, duels: &[Duel]) -> Figure<BuildAction> {
    let cell = |duel: &Duel| match duel.latest() {
        Some(&Some(chance)) => Cell::Chance(chance),
        Some(None) => words::never_finishes(lang).into(),
        None => Cell::Empty,
    };
    let bar = |(name, duel): (&str, &Duel)| Bar {
        label: words::against(lang, name),
        value: duel.latest().copied().flatten().unwrap_or(0.0),
        shown: cell(duel).shown(),
        beside: Some(0.5),
        is_marked: false,
    };
    let named = || computer_names(lang).zip(duels);
    Figure {
        id: "results",
        title: words::chance_of_winning(lang).into(),
        note: words::greed_results_note(lang).into(),
        controls: None,
        drawing: bars(&Vec::from_iter(named().map(bar)), 1.0, words::even(lang), ""),
        sheet: Sheet::new(
            [lab_words::opponent(lang), words::chance_of_winning(lang)],
            named().map(|(name, duel)| vec![name.into(), cell(duel)]),
        ),
    }
}

fn hands_figure(lang: Lang, hands: &[HandResult], name: &str) -> Figure<BuildAction> {
    let bar = |(index, (name, hand)): (usize, (&str, &HandResult))| Bar {
        label: name.into(),
        value: hand.expected,
        shown: signed(hand.expected, 4),
        beside: None,
        is_marked: index == Computer::ALL.len(),
    };
    let named = || computer_names(lang).chain([name]).zip(hands);
    Figure {
        id: "results",
        title: lab_words::expected(lang).into(),
        note: words::cards_results_note(lang).into(),
        controls: None,
        drawing: bars(&Vec::from_iter(named().enumerate().map(bar)), 0.0, "", name),
        sheet: Sheet::new(
            [lab_words::player(lang)].into_iter().chain(hand_result::head(lang)),
            named().map(|(name, hand)| {
                [name.into()].into_iter().chain(hand_result::cells(hand)).collect()
            }),
        ),
    }
}
