//! One profile: a choice of game and of section, and what can be done with the profile as a whole.

use platform::json;
use push_your_luck::GameId;
use solver::Reply;
use ui::{Lang, Route, View, view};

use super::accuracy::{self, Grader};
use super::change::Change;
use super::{Book, Export, Totals, display_name, fairness, history, results};
use crate::context::{Context, Destination, Screen};
use crate::screens::review::ReviewScreen;
use crate::screens::setup::Setup;
use crate::store::profile_key;
use crate::words::profiles as words;
use crate::{files, pieces};

#[derive(Default)]
pub struct ProfileScreen {
    name: String,
    book: Book,
    /// The player's choice; until then, the game played last.
    game: Option<GameId>,
    totals: Totals,
    section: Section,
    pending: Option<Change>,
    /// What was last confirmed or cancelled, whose button gets the focus back.
    settled: Option<Change>,
    grader: Grader,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Section {
    #[default]
    Results,
    History,
    Fairness,
}

#[derive(Clone)]
pub enum ProfileAction {
    Game(GameId),
    Show(Section),
    Play,
    /// The game under this key.
    Review(String),
    Export,
    Propose(Change),
    Cancel,
    Confirm,
}

impl Section {
    const ALL: [Self; 3] = [Self::Results, Self::History, Self::Fairness];

    fn id(self) -> &'static str {
        match self {
            Self::Results => "results",
            Self::History => "history",
            Self::Fairness => "fairness",
        }
    }
}

impl ProfileScreen {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    fn game(&self) -> GameId {
        let latest = self.book.entries.first().map(|entry| entry.game.id());
        self.game.or(latest).unwrap_or(GameId::Greed)
    }

    fn confirm(&mut self, cx: &mut Context) {
        self.settled = self.pending.take();
        match self.settled.clone().filter(|change| change.make(&self.name, cx)) {
            Some(Change::Rename(name)) => {
                self.name = name;
                super::retire_oldest(&cx.store);
                self.resume(cx);
            }
            Some(Change::Delete) => cx.back(),
            None => {}
        }
    }

    fn section_view(&self, cx: &Context) -> Vec<View<ProfileAction>> {
        let (lang, game) = (cx.lang, self.game());
        match self.section {
            _ if super::book::count(&self.totals) == 0 => {
                vec![pieces::paragraph(words::no_games(lang))]
            }
            Section::Results => vec![
                results::summary(lang, game, &self.totals),
                accuracy::view(lang, &self.book, game),
                results::opponents(lang, game, &self.totals),
            ],
            Section::History => vec![history::view(cx, &self.book, game)],
            Section::Fairness => vec![fairness::view(lang, game, &self.totals)],
        }
    }
}

fn section_label(lang: Lang, section: Section, game: GameId) -> &'static str {
    match (section, game) {
        (Section::Results, _) => words::results(lang),
        (Section::History, _) => words::history(lang),
        (Section::Fairness, GameId::Greed) => words::dice_fair(lang),
        (Section::Fairness, GameId::TenAndHalf) => words::cards_fair(lang),
    }
}

impl Destination for ProfileScreen {
    const NAME: &str = "profile";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let profile = cx.store.profile(route.argument(0)?).filter(|_| cx.is_free())?;
        let section = Section::ALL.into_iter().find(|it| route.argument(2) == Some(it.id()));
        Some(Self {
            game: route.argument(1).and_then(GameId::from_id),
            section: section.unwrap_or_default(),
            ..Self::new(profile.name)
        })
    }
}

impl Screen for ProfileScreen {
    type Action = ProfileAction;

    fn title(&self, cx: &Context) -> String {
        display_name(cx.lang, &self.book.profile.name).into()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME).with(&self.name).with(self.game().id()).with(self.section.id()))
    }

    fn has_open_panel(&self) -> bool {
        self.pending.is_some()
    }

    fn close_panel(&mut self) {
        self.settled = self.pending.take();
    }

    fn resume(&mut self, cx: &mut Context) {
        self.book = Book::open(&cx.store, &self.name);
        self.name.clone_from(&self.book.profile.name);
        self.totals = self.book.totals(self.game());
        self.grader.ask(&self.book, cx);
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        self.grader.on_reply(reply, &mut self.book, cx);
        self.totals = self.book.totals(self.game());
    }

    fn update(&mut self, action: ProfileAction, cx: &mut Context) {
        match action {
            ProfileAction::Game(game) => {
                (self.game, self.totals) = (Some(game), self.book.totals(game))
            }
            ProfileAction::Show(section) => self.section = section,
            ProfileAction::Play => {
                cx.remember(|preferences| preferences.name = Some(self.name.clone()));
                cx.open(Setup::new(self.game(), cx).with_person(&self.name));
            }
            ProfileAction::Review(key) => {
                if let Some(entry) = self.book.entries.iter().find(|entry| entry.key == key) {
                    cx.open(ReviewScreen::new(entry.game.clone()).of_seat(entry.played.seat));
                }
            }
            ProfileAction::Export => {
                // Another tab may have added a game.
                let export = Export::of(&Book::open(&cx.store, &self.name));
                let name = files::name(&["profile", &self.name, &cx.store.today()], "json");
                cx.download_text(name, "application/json", json::write(&export));
            }
            ProfileAction::Propose(change) => self.pending = Some(change),
            ProfileAction::Cancel => self.close_panel(),
            ProfileAction::Confirm => self.confirm(cx),
        }
    }

    fn view(&self, cx: &Context) -> View<ProfileAction> {
        let (lang, game, is_named) = (cx.lang, self.game(), !profile_key(&self.name).is_empty());
        let games = GameId::ALL.map(|id| {
            pieces::chip(pieces::game_name(lang, id), id == game, ProfileAction::Game(id))
        });
        let sections = Section::ALL.map(|section| {
            let label = section_label(lang, section, game);
            pieces::chip(label, section == self.section, ProfileAction::Show(section))
        });
        let rename = ProfileAction::Propose(Change::Rename(self.name.clone()));
        view!(Profile {
            unnamed: (!is_named).then(|| words::about_unnamed(lang)),
            games,
            sections,
            section: self.section_view(cx),
            play_label: words::play(lang),
            play: ProfileAction::Play,
            is_settled: self.pending.is_none(),
            was_renamed: matches!(self.settled, Some(Change::Rename(_))),
            was_spared: matches!(self.settled, Some(Change::Delete)),
            export_label: words::export(lang),
            export: ProfileAction::Export,
            rename_label: if is_named { words::rename(lang) } else { words::claim(lang) },
            rename,
            delete_label: words::delete(lang),
            delete: ProfileAction::Propose(Change::Delete),
            pending: self.pending.as_ref().map(|change| change.view(&self.name, cx))
        })
    }
}
