//! One profile: a choice of game and of section, and what can be done with the profile as a whole.

use platform::json;
use push_your_luck::puzzle::Focus;
use push_your_luck::{GameId, Overrides};
use solver::Reply;
use ui::{Lang, Route, View, view};

use super::change::Change;
use super::{Export, Grader, accuracy, display_name, fairness, habits, history, results};
use crate::context::{Context, Destination, Screen};
use crate::games::describe;
use crate::screens::puzzles::{Puzzles, Topic};
use crate::screens::review::ReviewScreen;
use crate::screens::setup::Setup;
use crate::store::{Id, Profile, ProfileGames, Totals};
use crate::words::profiles as words;
use crate::{files, pieces};

pub struct ProfileScreen {
    games: ProfileGames,
    /// The player's choice; until then, the game played last.
    game: Option<GameId>,
    totals: Totals,
    section: Section,
    /// How many games the history lists.
    shown: usize,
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
    ShowOlder,
    Play,
    /// The game under this key.
    Review(String),
    Drill(Overrides, Focus),
    /// The ladder, the daily games or the puzzles.
    Visit(Route),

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
    pub fn new(profile: Profile, cx: &Context) -> Self {
        Self {
            games: ProfileGames::open(&cx.store, profile),
            game: None,
            totals: Totals::default(),
            section: Section::default(),
            shown: history::PAGE,
            pending: None,
            settled: None,
            grader: Grader::default(),
        }
    }

    fn name(&self) -> &str {
        &self.games.profile.name
    }

    fn game(&self) -> GameId {
        let latest = self.games.games().next().map(|game| game.game);
        self.game.or(latest).unwrap_or(GameId::Greed)
    }

    fn refresh(&mut self, cx: &mut Context) {
        if !self.games.refresh(&cx.store) {
            cx.back();
        } else if self.games.is_loaded() {
            self.totals = self.games.totals(self.game());
            self.grader.ask(&self.games, cx);
        }
    }

    /// What is played from this screen counts for this profile.
    fn become_player(&self, cx: &Context) {
        cx.remember(|preferences| preferences.name = Some(self.name().into()));
    }

    fn confirm(&mut self, cx: &mut Context) {
        self.settled = self.pending.take();
        if let Some(change) = &self.settled {
            change.make(&self.games.profile, cx);
            self.refresh(cx);
        }
    }

    fn section_view(&self, cx: &Context) -> Vec<View<ProfileAction>> {
        let (lang, game) = (cx.lang, self.game());
        let progress = || results::progress(cx, game, &self.games.profile).into_iter();
        let no_games = || pieces::paragraph(words::no_games(lang));
        match self.section {
            _ if !self.games.is_loaded() => vec![pieces::paragraph(words::reading(lang))],
            Section::Results if self.totals.count() == 0 => {
                progress().chain([no_games()]).collect()
            }
            _ if self.totals.count() == 0 => vec![no_games()],
            Section::Results => progress()
                .chain([
                    results::summary(lang, game, &self.totals),
                    habits::view(lang, &self.games, game),
                    accuracy::view(lang, &self.games, game),
                    results::opponents(lang, game, &self.totals),
                ])
                .collect(),
            Section::History => vec![history::view(cx, &self.games, game, self.shown)],
            Section::Fairness => {
                let real_dice = (game == GameId::Greed).then(|| self.games.real_dice_luck());
                vec![fairness::view(lang, game, &self.totals, &real_dice.unwrap_or_default())]
            }
        }
    }
}

fn section_label(lang: Lang, section: Section, game: GameId) -> &'static str {
    match section {
        Section::Results => words::results(lang),
        Section::History => words::history(lang),
        Section::Fairness => (describe(game).fairness.title)(lang),
    }
}

impl Destination for ProfileScreen {
    const NAME: &str = "profile";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let profile = cx.store.profile(Id::parse(route.argument(0)?)?).filter(|_| cx.is_free())?;
        let section = Section::ALL.into_iter().find(|it| route.argument(2) == Some(it.id()));
        Some(Self {
            game: route.argument(1).and_then(GameId::from_id),
            section: section.unwrap_or_default(),
            ..Self::new(profile, cx)
        })
    }
}

impl Screen for ProfileScreen {
    type Action = ProfileAction;

    fn title(&self, cx: &Context) -> String {
        display_name(cx.lang, self.name()).into()
    }

    fn route(&self) -> Option<Route> {
        Some(
            Route::new(Self::NAME)
                .with(self.games.profile.id.to_string())
                .with(self.game().id())
                .with(self.section.id()),
        )
    }

    fn has_open_panel(&self) -> bool {
        self.pending.is_some()
    }

    fn close_panel(&mut self) {
        self.settled = self.pending.take();
    }

    fn resume(&mut self, cx: &mut Context) {
        self.grader.forget_request();
        self.refresh(cx);
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.refresh(cx);
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        self.grader.on_reply(reply, &mut self.games, cx);
        self.totals = self.games.totals(self.game());
    }

    fn update(&mut self, action: ProfileAction, cx: &mut Context) {
        match action {
            ProfileAction::Game(game) => {
                (self.game, self.totals) = (Some(game), self.games.totals(game))
            }
            ProfileAction::Show(section) => self.section = section,
            ProfileAction::ShowOlder => self.shown += history::PAGE,
            ProfileAction::Play => {
                self.become_player(cx);
                cx.open(Setup::new(self.game(), cx).with_person(self.name()));
            }
            ProfileAction::Review(key) => {
                if let Some(summary) = self.games.get(&key)
                    && let Some(game) = summary.replay()
                {
                    cx.open(ReviewScreen::of_own(game, cx).of_seat(summary.header.seat));
                }
            }
            ProfileAction::Drill(rules, focus) => {
                if let Ok(rules) = self.game().check(&rules) {
                    self.become_player(cx);
                    cx.open(Puzzles::new(Topic { game: self.game(), rules, focus }));
                }
            }
            ProfileAction::Visit(route) => cx.follow(route),
            ProfileAction::Export => {
                let export = Export::of(&self.games);
                let name =
                    files::name(&["profile", self.name(), &cx.store.today().to_string()], "json");
                cx.download_text(name, "application/json", json::write(&export));
            }
            ProfileAction::Propose(change) => self.pending = Some(change),
            ProfileAction::Cancel => self.close_panel(),
            ProfileAction::Confirm => self.confirm(cx),
        }
    }

    fn view(&self, cx: &Context) -> View<ProfileAction> {
        let (lang, game, is_named) = (cx.lang, self.game(), !self.games.profile.is_guest());
        let games = GameId::ALL.map(|id| {
            pieces::chip(pieces::game_name(lang, id), id == game, ProfileAction::Game(id))
        });
        let sections = Section::ALL.map(|section| {
            let label = section_label(lang, section, game);
            pieces::chip(label, section == self.section, ProfileAction::Show(section))
        });
        let rename = ProfileAction::Propose(Change::Rename(self.name().into()));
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
            export: self.games.is_loaded().then_some(ProfileAction::Export),
            rename_label: if is_named { words::rename(lang) } else { words::claim(lang) },
            rename,
            delete_label: words::delete(lang),
            delete: ProfileAction::Propose(Change::Delete),
            pending: self.pending.as_ref().map(|change| change.view(self.name(), cx))
        })
    }
}
