//! Puzzles for practice, one after another, with a rating.

mod board;
mod menu;
mod supply;
mod topic;

use push_your_luck::puzzle::Focus;
use push_your_luck::{Game, GameId, Move, Referee};
use serde::{Deserialize, Serialize};
use solver::Reply;
use ui::{Lang, Route, View, view};

pub use self::board::{BoardAction, PuzzleBoard, Surround, no_puzzle};
use self::supply::{Source, Supply, Trouble};
pub use self::topic::Topic;
use super::player::PlayerScreen;
use crate::context::{Context, Destination, Screen};
use crate::pieces::figures;
use crate::sound::Sound;
use crate::store::Id;
use crate::store::progress::PuzzleProgress;
use crate::words::puzzles as words;
use crate::{packed, records, rules};

const ANSWER_NOTE: &str = "puzzle-answer";

pub struct Puzzles {
    topic: Topic,
    supply: Supply,
    current: Option<(PuzzleBoard, Source)>,
    /// How far the answer on show moved the rating.
    change: Option<i32>,
    player: String,
    progress: PuzzleProgress,
    shows_menu: bool,
}

#[derive(Clone)]
pub enum PuzzlesAction {
    Board(BoardAction),
    Next,
    CopyLink,
    ToggleMenu,
    Choose(Topic),
    ChangePlayer,
    AskAgain,
}

/// What the tab keeps of the latest answer, for a reload.
#[derive(Serialize, Deserialize)]
struct Answer {
    /// Stands for the puzzle and the player.
    id: Id,
    moves: Vec<String>,
    change: Option<i32>,
}

impl Puzzles {
    pub fn new(topic: Topic) -> Self {
        Self {
            topic,
            supply: Supply::default(),
            current: None,
            change: None,
            player: String::new(),
            progress: PuzzleProgress::default(),
            shows_menu: false,
        }
    }

    /// Begins with the `puzzle` option's, or goes through the set of the `seed` option.
    pub fn of_options(cx: &Context) -> Self {
        let (game, first) = (cx.options.game.unwrap_or(GameId::Greed), cx.options.puzzle.as_ref());
        let topic = first.map_or_else(
            || Topic::of(game, cx),
            |game| Topic {
                game: game.id(),
                rules: game.referee().settings().clone(),
                focus: Focus::default(),
            },
        );
        Self::starting_with(topic, first, cx)
    }

    fn starting_with(topic: Topic, first: Option<&Game>, cx: &Context) -> Self {
        let seed = cx.options.seed.clone().filter(|_| topic == Topic::of(topic.game, cx));
        Self { supply: Supply::new(first.map(|it| it.record().clone()), seed), ..Self::new(topic) }
    }

    fn board(&self) -> Option<&PuzzleBoard> {
        self.current.as_ref().map(|(board, _)| board)
    }

    /// Puts a puzzle on the table if there is none, and sees to those that follow.
    fn advance(&mut self, cx: &mut Context) {
        while self.current.is_none()
            && let Some((puzzle, source)) = self.supply.take(&self.topic, cx)
        {
            self.current = PuzzleBoard::new(puzzle).map(|board| (board, source));
            self.recall_answer(cx);
            self.board().filter(|_| !self.shows_menu).inspect(|board| board.announce(cx));
        }
        self.supply.top_up(&self.topic, self.current.is_none(), cx);
    }

    fn answer_id(&self) -> Option<Id> {
        Some(Id::of(&format!("{} {}", self.board()?.packed, self.player)))
    }

    fn recall_answer(&mut self, cx: &Context) {
        let noted = cx.store.noted::<Answer>(ANSWER_NOTE);
        if let Some(answer) = noted.filter(|answer| Some(answer.id) == self.answer_id())
            && let Some((board, Source::Found)) = &mut self.current
        {
            board.show_answer(&answer.moves);
            self.change = answer.change;
        }
    }

    fn answer(&mut self, moves: &[Move], cx: &mut Context) -> Option<()> {
        let (id, (board, _)) = (self.answer_id()?, self.current.as_mut()?);
        let moves = Vec::from_iter(moves.iter().map(Move::to_string));
        board.show_answer(&moves);
        let (is_right, today) = (board.is_right()?, cx.store.today());
        // The answers of a drill mostly go one way.
        let difficulty = (!self.topic.is_drill()).then_some(board.puzzle.difficulty);
        let game = board.game.id();
        self.change = cx.store.change_progress(|progress| {
            progress.puzzles.answer(game, &board.packed, difficulty, is_right, today)
        })?;
        cx.store.note_in_tab(ANSWER_NOTE, &Answer { id, moves, change: self.change });
        cx.play(if is_right { Sound::Gain } else { Sound::Loss }, 0, true);
        board.announce(cx);
        self.progress = cx.store.progress().puzzles;
        Some(())
    }

    fn start_afresh(&mut self, topic: Topic, cx: &mut Context) {
        (self.topic, self.supply, self.current) = (topic, Supply::default(), None);
        cx.cancel_request();
    }

    fn note(&self, lang: Lang, board: &PuzzleBoard, source: Source) -> String {
        let rules = rules::name_of(lang, board.game.referee().settings());
        let difficulty = board.puzzle.difficulty;
        match (board.is_right(), self.change, source) {
            (Some(_), Some(change), _) => words::rated(lang, &figures::signed(change), difficulty),
            (Some(_), None, _) if self.topic.is_drill() => words::drill_not_rated(lang).into(),
            (Some(_), None, _) => words::not_rated(lang, difficulty),
            (None, _, Source::Mistake) => words::from_your_game(lang, rules),
            (None, _, Source::Missed) => words::missed_before(lang, rules),
            (None, ..) => format!("{rules} · {}", self.topic.situation(lang)),
        }
    }
}

impl Destination for Puzzles {
    const NAME: &str = "puzzles";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let topic = Topic::in_route(route, cx).filter(|_| cx.is_free())?;
        let first = route.argument(3).map(records::read_puzzle).transpose().ok()?;
        Some(Self::starting_with(topic, first.as_ref(), cx))
    }
}

impl Screen for Puzzles {
    type Action = PuzzlesAction;

    fn title(&self, cx: &Context) -> String {
        let game = self.board().map_or(self.topic.game, |board| board.game.id());
        if self.topic.is_drill() {
            return words::drill(cx.lang).into();
        }
        format!("{} · {}", words::title(cx.lang), self.progress.rating(game).text())
    }

    fn route(&self) -> Option<Route> {
        let on_table = self.board().map(|board| board.packed.clone());
        let puzzle = on_table.or_else(|| self.supply.named().map(packed::pack));
        Some(puzzle.into_iter().fold(self.topic.add_to(Route::new(Self::NAME)), Route::with))
    }

    fn referee(&self) -> Option<&Referee> {
        self.board().filter(|_| !self.shows_menu).map(|board| board.game.referee())
    }

    fn resume(&mut self, cx: &mut Context) {
        let before = std::mem::replace(&mut self.player, cx.store.player_name());
        if before != self.player && self.current.is_some() {
            self.start_afresh(self.topic.clone(), cx);
        }
        self.progress = cx.store.progress().puzzles;
        self.supply.try_again();
        self.advance(cx);
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.progress = cx.store.progress().puzzles;
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        self.supply.on_reply(reply, cx);
        self.advance(cx);
    }

    fn has_open_panel(&self) -> bool {
        self.shows_menu
    }

    fn close_panel(&mut self) {
        self.shows_menu = false;
    }

    fn update(&mut self, action: PuzzlesAction, cx: &mut Context) {
        match action {
            PuzzlesAction::Board(BoardAction::Pick(picked)) => {
                self.current.iter_mut().for_each(|(board, _)| board.pick(picked, cx));
            }
            PuzzlesAction::Board(BoardAction::Answer(moves)) => _ = self.answer(&moves, cx),
            PuzzlesAction::Next => {
                self.current = None;
                // A request in the background gets no answer from a solver that has gone missing.
                if cx.is_solver_missing() {
                    self.supply.try_again();
                }
                self.advance(cx);
            }
            PuzzlesAction::CopyLink => {
                let link =
                    |board: &PuzzleBoard| cx.page().long_link(&format!("puzzle={}", board.packed));
                cx.offer_text(self.board().map(link).unwrap_or_default());
            }
            PuzzlesAction::ToggleMenu => self.shows_menu = !self.shows_menu,
            PuzzlesAction::Choose(topic)
                if topic == self.topic && self.supply.trouble.is_none() => {}
            PuzzlesAction::Choose(topic) => {
                self.start_afresh(topic, cx);
                self.advance(cx);
            }
            PuzzlesAction::ChangePlayer => cx.open(PlayerScreen::new(cx)),
            PuzzlesAction::AskAgain => self.resume(cx),
        }
    }

    fn view(&self, cx: &Context) -> View<PuzzlesAction> {
        let lang = cx.lang;
        if self.shows_menu {
            return menu::view(cx, &self.topic, &self.progress);
        }
        let Some((board, source)) = &self.current else {
            let trouble =
                self.supply.trouble.or(cx.is_solver_missing().then_some(Trouble::NoSolver));
            let status = match trouble {
                None => words::finding(lang),
                Some(Trouble::NoSolver) => words::no_solver(lang),
                Some(Trouble::NotExact) => words::not_exact(lang),
                Some(Trouble::NoneFound) => words::none_found(lang),
            };
            let again = (trouble == Some(Trouble::NoSolver)).then_some(PuzzlesAction::AskAgain);
            return no_puzzle(lang, status, again, Some(PuzzlesAction::ToggleMenu));
        };
        let tools = view!(PuzzleTools {
            link_label: words::copy_link(lang),
            copy_link: PuzzlesAction::CopyLink,
            themes_label: words::themes(lang),
            themes: PuzzlesAction::ToggleMenu
        });
        board.view(
            lang,
            Surround {
                note: self.note(lang, board, *source),
                tools: Some(tools),
                next: Some((words::next(lang), PuzzlesAction::Next)),
                wrap: PuzzlesAction::Board,
            },
        )
    }
}
