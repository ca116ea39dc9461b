//! An assignment's puzzles. Nothing says whether an answer was right until the last is given.

use play::context::{Context, Destination, Screen};
use play::screens::puzzles::{BoardAction, PuzzleBoard, Surround, no_puzzle};
use play::sound::Sound;
use push_your_luck::{Move, Referee};
use solver::{Puzzle, Reply, Request};
use ui::{Route, View, view};

use super::Assignment;
use super::stage::{self, PlatformWatch};
use crate::words::assignment as words;

#[derive(Default)]
pub struct GradedPuzzles {
    set: Vec<Puzzle>,
    board: Option<PuzzleBoard>,
    trouble: Option<Trouble>,
    platform: PlatformWatch,
}

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    NoSolver,
    NoSet,
}

#[derive(Clone)]
pub enum GradedPuzzlesAction {
    Board(BoardAction),
    AskAgain,
}

impl GradedPuzzles {
    fn show_next(&mut self, cx: &mut Context) {
        let next = Assignment::of(cx).and_then(|it| self.set.get(it.attempt.answers.len()));
        self.board = next.cloned().and_then(PuzzleBoard::new);
        match &self.board {
            Some(board) => board.announce(cx),
            None => stage::move_on(cx),
        }
    }

    fn answer(&mut self, played: Move, cx: &mut Context) {
        if stage::follow_other_tab(cx) {
            return;
        }
        if let Some((assignment, store)) = Assignment::of_mut(cx) {
            assignment.attempt.answers.push(played.sorted().to_string());
            assignment.save(store, true);
        }
        self.platform.after_saving(cx);
        cx.play(Sound::Tick(0), 0, false);
        cx.announce(self.title(cx));
        self.show_next(cx);
    }
}

impl Destination for GradedPuzzles {
    const NAME: &str = "graded-puzzles";

    fn open(_route: &Route, cx: &mut Context) -> Option<Self> {
        Assignment::of(cx)
            .filter(|it| it.is_puzzles() && !it.is_complete())
            .map(|_| Self::default())
    }
}

impl Screen for GradedPuzzles {
    type Action = GradedPuzzlesAction;

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME))
    }

    fn title(&self, cx: &Context) -> String {
        let title = |it: &Assignment| {
            words::puzzle_of(cx.lang, (it.attempt.choices() + 1).min(it.graded), it.graded)
        };
        Assignment::of(cx).map(title).unwrap_or_default()
    }

    fn referee(&self) -> Option<&Referee> {
        self.board.as_ref().map(|board| board.game.referee())
    }

    fn resume(&mut self, cx: &mut Context) {
        self.trouble = None;
        if !stage::follow_other_tab(cx)
            && let Some(assignment) = Assignment::of(cx).filter(|_| self.set.is_empty())
        {
            cx.ask(Request::Puzzles(assignment.puzzles()));
        }
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Puzzles(found) => {
                self.set = found.puzzles;
                self.show_next(cx);
            }
            Reply::Refused(_) => self.trouble = Some(Trouble::NoSet),
            _ => self.trouble = Some(Trouble::NoSolver),
        }
    }

    fn update(&mut self, action: GradedPuzzlesAction, cx: &mut Context) {
        match action {
            GradedPuzzlesAction::Board(BoardAction::Pick(picked)) => {
                self.board.iter_mut().for_each(|board| board.pick(picked, cx));
            }
            GradedPuzzlesAction::Board(BoardAction::Answer(moves)) => {
                moves.first().into_iter().for_each(|&played| self.answer(played, cx));
            }
            GradedPuzzlesAction::AskAgain => self.resume(cx),
        }
    }

    fn view(&self, cx: &Context) -> View<GradedPuzzlesAction> {
        let lang = cx.lang;
        let (Some(board), Some(assignment)) = (&self.board, Assignment::of(cx)) else {
            let status = match self.trouble {
                None => words::finding_puzzles(lang),
                Some(Trouble::NoSolver) => words::puzzles_need_solver(lang),
                Some(Trouble::NoSet) => words::no_puzzles(lang),
            };
            let again =
                (self.trouble == Some(Trouble::NoSolver)).then_some(GradedPuzzlesAction::AskAgain);
            return no_puzzle(lang, status, again, None);
        };
        let note = if board.is_about_keeping() {
            words::only_the_dice(lang)
        } else {
            words::one_answer(lang)
        };
        let surround = Surround {
            note: note.into(),
            tools: None,
            next: None,
            wrap: GradedPuzzlesAction::Board,
        };
        view!(GradedPuzzles {
            progress: assignment.progress(lang),
            puzzle: board.view(lang, surround)
        })
    }
}
