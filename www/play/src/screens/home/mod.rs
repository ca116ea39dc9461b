//! The two games, and any that are unfinished.

mod paths;
mod unfinished;

use push_your_luck::GameId;
use ui::{Route, View, view};

use self::unfinished::{Unfinished, UnfinishedAction};
use super::open_record::OpenRecord;
use super::player::playing_as;
use super::profiles::ProfileList;
use super::rule_sets::RuleSets;
use super::rules_page::RulesPage;
use super::setup::Setup;
use super::table::{Session, Table, usual_seats};
use crate::context::{Context, Screen};
use crate::games::describe;
use crate::pieces;
use crate::store::Progress;
use crate::words::{common, home as words, score};

#[derive(Default)]
pub struct Home {
    unfinished: Unfinished,
    progress: Progress,
    /// Who is playing, once anyone here has given a name.
    player: Option<String>,
}

impl Home {
    fn read_player(&mut self, cx: &Context) {
        let name = cx.store.player_name();
        let has_names = !name.is_empty() || cx.store.profiles().iter().any(|it| !it.is_guest());
        self.player = (cx.is_free() && has_names).then_some(name);
        self.progress = cx.store.progress();
    }
}

#[derive(Clone)]
pub enum HomeAction {
    Play(GameId),
    Setup(GameId),
    RuleSets(GameId),
    Rules(GameId),
    Profiles,
    RealDice,
    /// A screen, by its route.
    Visit(&'static str),
    OpenRecord,
    Unfinished(UnfinishedAction),
}

impl Screen for Home {
    type Action = HomeAction;

    fn title(&self, cx: &Context) -> String {
        words::title(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        None
    }

    fn resume(&mut self, cx: &mut Context) {
        self.unfinished.read(cx);
        self.read_player(cx);
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.unfinished.refresh(cx);
        self.read_player(cx);
    }

    fn update(&mut self, action: HomeAction, cx: &mut Context) {
        match action {
            HomeAction::Play(game) => play(game, cx),
            HomeAction::Setup(game) => cx.open(Setup::new(game, cx)),
            HomeAction::RuleSets(game) => cx.open(RuleSets::new(game)),
            HomeAction::Visit(name) => cx.follow(Route::new(name)),
            HomeAction::Rules(game) => cx.open(RulesPage::new(game, cx.rules(game).clone())),
            HomeAction::RealDice => cx.open(Setup::for_real_dice(cx)),
            HomeAction::Profiles => cx.open(ProfileList::new(cx)),
            HomeAction::OpenRecord => cx.open(OpenRecord::new(cx)),
            HomeAction::Unfinished(action) => self.unfinished.update(action, cx),
        }
    }

    fn view(&self, cx: &Context) -> View<HomeAction> {
        let unfinished = self.unfinished.view(cx).map(|view| view.map(HomeAction::Unfinished));
        let player = |name| playing_as(cx, name, HomeAction::Visit("player"));
        view!(Home {
            unfinished,
            games: GameId::ALL.map(|game| game_card(cx, game)),
            paths: paths::view(cx, &self.progress),
            is_free: cx.is_free(),
            profiles_label: common::profiles(cx.lang),
            profiles: HomeAction::Profiles,
            open_label: common::open_record(cx.lang),
            open_record: HomeAction::OpenRecord,
            is_site: cx.is_free() && !cx.page().is_embedded,
            real_label: score::title(cx.lang),
            real_line: words::real_line(cx.lang),
            real_dice: HomeAction::RealDice,
            lab_label: words::lab(cx.lang),
            lab: HomeAction::Visit("lab"),
            teach_label: words::teach(cx.lang),
            teach: HomeAction::Visit("teach"),
            player: self.player.as_deref().map(player)
        })
    }
}

/// Setup says why, if the saved rules are ones that no game can start under.
fn play(game: GameId, cx: &mut Context) {
    let rules = cx.rules(game);
    let session = Session::new(game, rules, usual_seats(game, cx), cx).ok();
    match session.filter(|_| game.check_playable(&rules.overrides()).is_ok()) {
        Some(session) => cx.open(Table::new(session)),
        None => cx.open(Setup::new(game, cx)),
    }
}

fn game_card(cx: &Context, game: GameId) -> View<HomeAction> {
    let lang = cx.lang;
    let about = describe(game);

    view!(GameCard {
        id: game.id(),
        picture: pieces::picture(lang, game),
        is_first: game == GameId::Greed,
        name: pieces::game_name(lang, game),
        line: (about.summary)(lang),
        play_label: words::play(lang),
        play: HomeAction::Play(game),
        setup_label: words::players(lang),
        faces: usual_seats(game, cx).into_iter().take(4).map(|it| pieces::face(it.computer)),
        setup: HomeAction::Setup(game),
        sets_label: words::rule_set(lang, &cx.rules_name(game)),
        rule_sets: cx.is_free().then_some(HomeAction::RuleSets(game)),
        rules_label: common::how_to_play(lang),
        rules: HomeAction::Rules(game)
    })
}
