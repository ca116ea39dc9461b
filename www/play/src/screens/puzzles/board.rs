//! One puzzle on the real table, and once it is answered the figures and the reason.

use push_your_luck::{Game, GameId, Grade, Move, Referee, greed, puzzle};
use solver::{Prospect, Puzzle};
use ui::{Action, Lang, View, view};

use crate::board::{Computers, Picked, Prompt, Scene, Voice, log};
use crate::context::Context;
use crate::options::{Choice, CoachMode};
use crate::pieces::figures;
use crate::sound::Sound;
use crate::verdict::name_move;
use crate::words::{coach as coach_words, greed as greed_words, puzzles as words};
use crate::{coach, packed};

pub struct PuzzleBoard {
    pub puzzle: Puzzle,
    pub game: Game,
    /// As in a link.
    pub packed: String,
    scene: Scene,
    computers: Computers,
    picked: Picked,
    /// A keep may be followed by a throw or a bank.
    answer: Vec<Move>,
}

#[derive(Clone)]
pub enum BoardAction {
    Pick(Picked),
    Answer(Vec<Move>),
}

/// What a screen puts around the board.
pub struct Surround<A> {
    pub note: String,
    pub tools: Option<View<A>>,
    /// The label and the action of the button that follows an answer.
    pub next: Option<(&'static str, A)>,
    pub wrap: fn(BoardAction) -> A,
}

impl PuzzleBoard {
    /// `None` unless a person has a choice to make.
    pub fn new(puzzle: Puzzle) -> Option<Self> {
        let game = Game::replay(&puzzle.record).ok()?;
        let board = Self {
            packed: packed::pack(&puzzle.record),
            scene: Scene::of(&game),
            computers: Computers::new(game.referee()),
            picked: Picked::default(),
            answer: Vec::new(),
            puzzle,
            game,
        };
        board.prompt().is_choice().then_some(board)
    }

    fn prompt(&self) -> Prompt<'_> {
        Prompt { referee: self.game.referee(), picked: self.picked, is_open: true }
    }

    fn voice(&self, lang: Lang) -> Voice {
        Voice::new(lang, self.game.referee())
    }

    pub fn is_about_keeping(&self) -> bool {
        puzzle::Theme::Keeping.fits(self.game.referee())
    }

    pub fn pick(&mut self, picked: Picked, cx: &mut Context) {
        self.picked = picked;
        cx.play(Sound::Tick(picked.count()), 0, false);
        self.prompt().announce_picked(&self.voice(cx.lang), &self.scene, cx);
    }

    /// `moves` are as a record writes them.
    pub fn show_answer(&mut self, moves: &[String]) {
        self.answer = moves.iter().map_while(|text| self.game.read_move(text).ok()).collect();
        if let (Referee::Greed(referee), Some(Move::Greed(greed::Move::Keep(kept)))) =
            (self.game.referee(), self.answer.first())
            && let greed::Phase::Keeping(thrown) = referee.phase()
        {
            self.picked = Picked::of(&thrown, kept);
        }
    }

    fn chosen(&self) -> Option<&Prospect> {
        let played = self.answer.first()?.sorted().to_string();
        self.puzzle.advice.options.iter().find(|option| option.played == played)
    }

    fn cost(&self) -> Option<f64> {
        Some(self.puzzle.advice.options.first()?.worth - self.chosen()?.worth)
    }

    /// What the throw or bank after a keep loses.
    fn later_cost(&self) -> Option<f64> {
        let (then, next) = (&self.chosen()?.then, self.answer.get(1)?.to_string());
        Some(then.first()?.worth - then.iter().find(|option| option.played == next)?.worth)
    }

    /// `None` until it is answered. In a mistake from a game, several moves may be good enough.
    pub fn is_right(&self) -> Option<bool> {
        Some(
            self.cost()?.max(self.later_cost().unwrap_or(0.0)) < puzzle::least_cost(self.game.id()),
        )
    }

    fn judgement(&self, lang: Lang) -> Option<String> {
        let (game, best, chosen) =
            (self.game.id(), self.puzzle.advice.options.first()?, self.chosen()?);
        let played = name_move(lang, self.game.referee(), *self.answer.first()?);
        let (cost, gap) = (self.cost()?, figures::gap(game, best.worth, chosen.worth));
        Some(match self.is_right()? {
            true if Grade::of(game, cost) > Grade::Best => words::good_enough(lang).into(),
            true => words::right(lang).into(),
            false if cost < puzzle::least_cost(game) => {
                match chosen.then.first()?.played.as_str() {
                    "bank" => words::right_then_bank(lang).into(),
                    _ => words::right_then_roll(lang).into(),
                }
            }
            false if game == GameId::Greed => words::wrong(lang, &played, &gap),
            false => words::wrong_by_points(lang, &played, &gap),
        })
    }

    fn hint(&self, lang: Lang) -> View<Picked> {
        // What is best after the wrong dice would read as a second answer.
        let mut advice = self.puzzle.advice.clone();
        advice.options.iter_mut().skip(1).for_each(|keep| keep.then.clear());
        coach::hint(lang, self.prompt(), self.computers.calculator(), &advice)
    }

    fn question(&self, lang: Lang) -> String {
        if self.is_about_keeping() {
            return words::which_dice(lang).into();
        }
        self.prompt().question(&self.voice(lang)).unwrap_or_default()
    }

    /// Tells a screen reader what has come on the table.
    pub fn announce(&self, cx: &mut Context) {
        let (lang, referee) = (cx.lang, self.game.referee());
        let Some(judgement) = self.judgement(lang) else {
            cx.announce(log::recap(&self.voice(lang), &self.scene, self.game.events()));
            return cx.announce(self.question(lang));
        };
        cx.announce(judgement);
        cx.announce(coach::reason(lang, referee, self.computers.calculator(), &self.puzzle.advice));
    }

    pub fn view<A: Action>(&self, lang: Lang, surround: Surround<A>) -> View<A> {
        let Surround { note, tools, next, wrap } = surround;
        let (prompt, is_answered) = (self.prompt(), self.is_right().is_some());
        let picking = prompt.picking(BoardAction::Pick);
        let key = packed::hash(self.packed.as_bytes()) as usize;

        view!(Puzzle {
            game: self.game.id().id(),
            coached: is_answered.then(|| CoachMode::Hints.id()),
            is_full: prompt.is_full(),
            is_right: self.is_right(),
            board: self.scene.view(&self.voice(lang), picking.as_ref(), None).map(wrap).key(key),
            coach_label: coach_words::coach(lang),
            coach: is_answered.then(|| self.hint(lang).map(BoardAction::Pick).map(wrap)),
            is_picking: picking.is_some() && !is_answered,
            all_label: greed_words::take_all(lang),
            keep_all: picking.and_then(|picking| picking.take_all()).map(wrap),
            asked: self.judgement(lang).unwrap_or_else(|| self.question(lang)),
            note,
            tools,
            buttons: if let Some((label, next)) = next.filter(|_| is_answered) {
                view!(NextPuzzle { label, next })
            } else {
                prompt.buttons(lang).map(BoardAction::Answer).map(wrap).key(key)
            }
        })
    }
}

/// In place of a puzzle: a line on why there is none, and perhaps two ways on.
pub fn no_puzzle<A: Action>(
    lang: Lang,
    status: &str,
    again: Option<A>,
    other: Option<A>,
) -> View<A> {
    view!(NoPuzzle {
        status,
        again_label: words::ask_again(lang),
        ask_again: again,
        other_label: words::themes(lang),
        other
    })
}
