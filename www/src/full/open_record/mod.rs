//! Opens a record from a file, or from a link or text that is pasted.

use push_your_luck::Game;

use super::files::{self, OpenedFile};
use super::records;
use crate::app::{self, Action, Context, Screen};
use crate::pieces::{self, Names};
use crate::screens::review::ReviewScreen;
use crate::view::View;
use crate::words::{Lang, Phrase};

#[derive(Default)]
pub struct OpenRecord {
    pasted: String,
    /// What was last opened, with the names of the files.
    games: Vec<(String, Game)>,
    refusals: Vec<Phrase>,
}

#[derive(Clone)]
pub enum OpenAction {
    Paste(String),
    OpenPasted,
    Review(usize),
}

impl Screen for OpenRecord {
    fn title(&self, cx: &Context) -> String {
        app::words::open_record(cx.lang).into()
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Action::OpenRecord(action) = action else { return };
        match action {
            OpenAction::Paste(text) => (self.pasted, self.refusals) = (text, Vec::new()),
            OpenAction::OpenPasted => match records::read(&self.pasted) {
                Ok(game) => cx.open(ReviewScreen::new(game)),
                Err(refusal) => self.refusals = vec![refusal],
            },
            OpenAction::Review(index) => cx.open(ReviewScreen::new(self.games[index].1.clone())),
        }
    }

    fn open_files(&mut self, opened: Vec<OpenedFile>, cx: &mut Context) {
        (self.games, self.refusals) = (Vec::new(), Vec::new());
        for OpenedFile { name, text } in opened {
            match text.and_then(|text| records::read(&text)) {
                Ok(game) => self.games.push((name, game)),
                Err(cause) => self.refusals.push(files::refusal(&name, &cause)),
            }
        }
        match (&self.games[..], &self.refusals[..]) {
            ([], _) => {}
            ([(_, game)], []) => cx.open(ReviewScreen::new(game.clone())),
            (games, _) => cx.announce(listed(cx.lang, games.len())),
        }
    }

    fn view(&self, cx: &Context) -> View {
        let lang = cx.lang;
        let games = self.games.iter().enumerate();
        View::new("open-record")
            .child("picker", files::picker(lang, choose(lang)))
            .text("paste-label", paste(lang))
            .text("pasted", &self.pasted)
            .edit("paste", OpenAction::Paste)
            .text("open-label", open(lang))
            .press_if("open-pasted", !self.pasted.trim().is_empty(), OpenAction::OpenPasted)
            .children("refusals", self.refusals.iter().map(|it| pieces::paragraph(it.say(lang))))
            .children("games", games.map(|(index, (name, game))| opened(lang, index, name, game)))
    }
}

fn opened(lang: Lang, index: usize, file: &str, game: &Game) -> View {
    let names = Names::list(lang, game.referee().players());
    View::new("opened-record")
        .text("file", file)
        .text("about", format!("{} · {}", app::words::game(lang, game.id()), names))
        .press("review", OpenAction::Review(index))
}

messages! {
    choose { en: "Choose a record file", zh: "选择对局文件" }
    paste { en: "Or paste a replay link or a record", zh: "或者粘贴回放链接、对局记录" }
    listed(games: usize) { en: "Records listed below: {games}.", zh: "已打开 {games} 份对局记录，列在下面。" }
    open { en: "Open", zh: "打开" }
}
