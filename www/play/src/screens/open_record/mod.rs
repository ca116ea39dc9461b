//! Opens a record from a file, or from a link or text that is pasted.

use push_your_luck::Game;
use ui::{Lang, Phrase, Route, View, view};

use crate::context::{Context, Destination, Screen};
use crate::files::{self, OpenedFile};
use crate::pieces::{self, Names};
use crate::records;
use crate::screens::review::ReviewScreen;
use crate::store::TypedText;
use crate::words::{common, open_record as words};

pub struct OpenRecord {
    pasted: TypedText,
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

impl OpenRecord {
    pub fn new(cx: &Context) -> Self {
        Self {
            pasted: TypedText::open(Self::NAME, &cx.store),
            games: Vec::new(),
            refusals: Vec::new(),
        }
    }
}

impl Destination for OpenRecord {
    const NAME: &str = "open-record";

    fn open(_route: &Route, cx: &mut Context) -> Option<Self> {
        cx.is_free().then(|| Self::new(cx))
    }
}

impl Screen for OpenRecord {
    type Action = OpenAction;

    fn title(&self, cx: &Context) -> String {
        common::open_record(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME))
    }

    fn update(&mut self, action: OpenAction, cx: &mut Context) {
        match action {
            OpenAction::Paste(text) => {
                self.pasted.set(text, &cx.store);
                self.refusals.clear();
            }
            OpenAction::OpenPasted if records::is_json(self.pasted.get()) => {
                cx.open_as_file(self.pasted.get().into());
            }
            OpenAction::OpenPasted => match records::read(self.pasted.get()) {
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
            (games, _) => cx.announce(words::listed(cx.lang, games.len())),
        }
    }

    fn view(&self, cx: &Context) -> View<OpenAction> {
        let lang = cx.lang;
        let games = self.games.iter().enumerate();
        view!(OpenRecord {
            picker: files::picker(lang, words::choose(lang)),
            paste_label: words::paste(lang),
            pasted: self.pasted.get(),
            paste: OpenAction::Paste,
            open_label: words::open(lang),
            open_pasted: (!self.pasted.is_blank()).then_some(OpenAction::OpenPasted),
            refusals: self.refusals.iter().map(|it| pieces::paragraph(it.say(lang))),
            games: games.map(|(index, (name, game))| opened(lang, index, name, game))
        })
    }
}

fn opened(lang: Lang, index: usize, file: &str, game: &Game) -> View<OpenAction> {
    let names = Names::of_others(lang, game.referee().players()).in_a_row(lang);
    view!(OpenedRecord {
        file,
        about: format!("{} · {}", pieces::game_name(lang, game.id()), names),
        review: OpenAction::Review(index)
    })
}
