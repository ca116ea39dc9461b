//! A marked set of puzzles: which answers were right, and each on the table with its reason.

use platform::json;
use play::context::{Context, Destination, Screen};
use play::packed::{ANSWERS, pack_as};
use play::pieces;
use play::records::unpack::unpack;
use play::screens::puzzles::{BoardAction, PuzzleBoard, Surround, no_puzzle};
use push_your_luck::Referee;
use solver::{PuzzleQuery, Reply, Request};
use ui::{Route, View, view};

use crate::words::assignment as words;

pub struct AnswerSheet {
    set: PuzzleQuery,
    answers: Vec<String>,
    /// Empty for one's own answers.
    student: String,
    boards: Vec<PuzzleBoard>,
    /// The one that lies on the table.
    open: Option<usize>,
    has_failed: bool,
}

#[derive(Clone)]
pub enum SheetAction {
    Open(Option<usize>),
    Board(BoardAction),
    AskAgain,
}

impl AnswerSheet {
    pub fn new(set: PuzzleQuery, answers: Vec<String>) -> Self {
        Self {
            set,
            answers,
            student: String::new(),
            boards: Vec::new(),
            open: None,
            has_failed: false,
        }
    }

    pub fn of_student(self, name: &str) -> Self {
        Self { student: name.into(), ..self }
    }

    fn open_board(&self) -> Option<(usize, &PuzzleBoard)> {
        Some((self.open?, self.boards.get(self.open?)?))
    }
}

impl Destination for AnswerSheet {
    const NAME: &str = "answers";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let text = unpack(ANSWERS, route.argument(0)?).ok().filter(|_| cx.help_is_open())?;
        let (set, answers) = json::parse(&text)?;
        Some(Self::new(set, answers).of_student(route.argument(1).unwrap_or_default()))
    }
}

impl Screen for AnswerSheet {
    type Action = SheetAction;

    fn route(&self) -> Option<Route> {
        let route = Route::new(Self::NAME)
            .with(pack_as(ANSWERS, &json::write(&(&self.set, &self.answers))));
        Some(if self.student.is_empty() { route } else { route.with(&self.student) })
    }

    fn title(&self, cx: &Context) -> String {
        match self.open_board() {
            Some((index, _)) => words::puzzle_of(cx.lang, index + 1, self.boards.len()),
            None => words::answers(cx.lang).into(),
        }
    }

    fn referee(&self) -> Option<&Referee> {
        self.open_board().map(|(_, board)| board.game.referee())
    }

    fn resume(&mut self, cx: &mut Context) {
        self.has_failed = false;
        if self.boards.is_empty() {
            cx.ask(Request::Puzzles(self.set.clone()));
        }
    }

    fn on_reply(&mut self, reply: Reply, _cx: &mut Context) {
        let Reply::Puzzles(found) = reply else {
            self.has_failed = true;
            return;
        };
        let answered = |(puzzle, answer): (_, &String)| {
            let mut board = PuzzleBoard::new(puzzle)?;
            board.show_answer(std::slice::from_ref(answer));
            Some(board)
        };
        self.boards = found.puzzles.into_iter().zip(&self.answers).filter_map(answered).collect();
    }

    fn has_open_panel(&self) -> bool {
        self.open.is_some()
    }

    fn close_panel(&mut self) {
        self.open = None;
    }

    fn update(&mut self, action: SheetAction, cx: &mut Context) {
        match (action, self.open.and_then(|index| self.boards.get_mut(index))) {
            (SheetAction::Open(index), _) => {
                self.open = index;
                self.open_board().inspect(|(_, board)| board.announce(cx));
            }
            (SheetAction::Board(BoardAction::Pick(picked)), Some(board)) => board.pick(picked, cx),
            (SheetAction::Board(_), _) => {}
            (SheetAction::AskAgain, _) => self.resume(cx),
        }
    }

    fn view(&self, cx: &Context) -> View<SheetAction> {
        let lang = cx.lang;
        if let Some((index, board)) = self.open_board() {
            let next = Some(index + 1).filter(|&next| next < self.boards.len());
            let label =
                if next.is_some() { words::next_answer(lang) } else { words::all_answers(lang) };
            let next = Some((label, SheetAction::Open(next)));
            return board.view(
                lang,
                Surround { note: String::new(), tools: None, next, wrap: SheetAction::Board },
            );
        }
        if self.boards.is_empty() {
            let status =
                if self.has_failed { words::puzzles_need_solver } else { words::finding_puzzles };
            return no_puzzle(
                lang,
                status(lang),
                self.has_failed.then_some(SheetAction::AskAgain),
                None,
            );
        }
        let is_right = |board: &PuzzleBoard| board.is_right() == Some(true);
        let answer = |(index, board): (usize, &PuzzleBoard)| {
            let (mark, say): (_, fn(_, _) -> _) =
                if is_right(board) { ('✓', words::was_right) } else { ('✗', words::was_wrong) };
            view!(Answer {
                is_right: is_right(board),
                text: format!("{} {mark}", index + 1),
                label: say(lang, index + 1),
                // An answer that is no legal move has no figures to show.
                answer: board.is_right().map(|_| SheetAction::Open(Some(index)))
            })
        };
        view!(AnswerSheet {
            student: (!self.student.is_empty()).then(|| pieces::shorten(&self.student)),
            hint: words::pick_answer(lang),
            heading: words::right_of(
                lang,
                self.boards.iter().filter(|it| is_right(it)).count(),
                self.boards.len()
            ),
            answers: self.boards.iter().enumerate().map(answer)
        })
    }
}
