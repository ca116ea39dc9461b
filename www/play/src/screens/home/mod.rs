//! The two games, and any that are unfinished.

mod unfinished;

use push_your_luck::GameId;
use push_your_luck::ten_and_half::Card;
use ui::{Route, View, view};

use self::unfinished::{Unfinished, UnfinishedAction};
use super::open_record::OpenRecord;
use super::profiles::ProfileList;
use super::rules_page::RulesPage;
use super::setup::Setup;
use super::table::{Table, today};
use crate::context::{Context, Screen};
use crate::games::{Picture, describe};
use crate::pieces;
use crate::words::{common, home as words};

#[derive(Default)]
pub struct Home {
    unfinished: Unfinished,
}

#[derive(Clone)]
pub enum HomeAction {
    Play(GameId),
    Rules(GameId),
    Today,
    Profiles,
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
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.unfinished.refresh(cx);
    }

    fn update(&mut self, action: HomeAction, cx: &mut Context) {
        match action {
            HomeAction::Play(game) => cx.open(Setup::new(game, cx)),
            HomeAction::Rules(game) => cx.open(RulesPage::new(game, cx.rules(game).clone())),
            HomeAction::Profiles => cx.open(ProfileList::new(cx)),
            HomeAction::OpenRecord => cx.open(OpenRecord::new(cx)),
            HomeAction::Today => {
                if let Some(session) = today::session(cx) {
                    cx.open(Table::new(session));
                }
            }
            HomeAction::Unfinished(action) => self.unfinished.update(action, cx),
        }
    }

    fn view(&self, cx: &Context) -> View<HomeAction> {
        let unfinished = self.unfinished.view(cx).map(|view| view.map(HomeAction::Unfinished));
        view!(Home {
            unfinished,
            games: GameId::ALL.map(|game| game_card(cx, game)),
            today_label: words::today(cx.lang),
            today_line: words::today_line(cx.lang),
            today: HomeAction::Today,
            is_free: cx.is_free(),
            profiles_label: common::profiles(cx.lang),
            profiles: HomeAction::Profiles,
            open_label: common::open_record(cx.lang),
            open_record: HomeAction::OpenRecord
        })
    }
}

fn game_card(cx: &Context, game: GameId) -> View<HomeAction> {
    let lang = cx.lang;
    let about = describe(game);
    let picture: Vec<_> = match about.picture {
        Picture::Dice(faces) => faces.iter().copied().map(pieces::die).collect(),
        Picture::Cards(names) => {
            let cards = names.iter().copied().filter_map(Card::from_name);
            cards.map(|card| pieces::card(lang, card)).collect()
        }
    };
    view!(GameCard {
        id: game.id(),
        picture,
        name: pieces::game_name(lang, game),
        line: (about.summary)(lang),
        play_label: words::play(lang),
        play: HomeAction::Play(game),
        rules_label: common::rules(lang),
        rules: HomeAction::Rules(game)
    })
}
