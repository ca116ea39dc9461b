//! The two games, and any that are unfinished.

use push_your_luck::GameId;
use push_your_luck::ten_and_half::Card;
use ui::{Route, View, view};

use super::open_record::OpenRecord;
use super::profiles::ProfileList;
use super::rules_page::RulesPage;
use super::setup::Setup;
use super::table::{self, Session, Table, today};
use crate::context::{Context, Screen};
use crate::games::{Picture, describe};
use crate::pieces::{self, Names};
use crate::store::{SavedGame, Slot};
use crate::words::{common, home as words};

const UNFINISHED_SHOWN: usize = 3;

#[derive(Default)]
pub struct Home {
    unfinished: Vec<(Slot, SavedGame)>,
    /// These keep their rows until the screen changes, so that a slip can be undone.
    discarded: Vec<usize>,
}

#[derive(Clone)]
pub enum HomeAction {
    Play(GameId),
    Rules(GameId),
    Today,
    Profiles,
    OpenRecord,
    Continue(usize),
    Discard(usize),
    Restore(usize),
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
        self.unfinished = table::unfinished_games(cx);
        self.unfinished.truncate(UNFINISHED_SHOWN);
        self.discarded.clear();
    }

    /// While a discarded game can still be restored, the rows stay as they are.
    fn storage_changed(&mut self, cx: &mut Context) {
        if self.discarded.is_empty() {
            self.resume(cx);
        }
    }

    fn update(&mut self, action: HomeAction, cx: &mut Context) {
        match action {
            HomeAction::Play(game) => cx.open(Setup::new(game, cx)),
            HomeAction::Rules(game) => cx.open(RulesPage::new(game, cx.rules(game).clone())),
            HomeAction::Profiles => cx.open(ProfileList::default()),
            HomeAction::OpenRecord => cx.open(OpenRecord::default()),
            HomeAction::Today => {
                if let Some(session) = today::session(cx) {
                    cx.open(Table::new(session));
                }
            }
            HomeAction::Continue(index) => {
                let (slot, saved) = self.unfinished[index].clone();
                match Session::resume(slot, saved, &cx.store) {
                    Some(session) => cx.open(Table::new(session)),
                    None => self.resume(cx),
                }
            }
            HomeAction::Discard(index) => {
                cx.store.discard_game(&self.unfinished[index].0);
                self.discarded.push(index);
                cx.announce(words::discarded(cx.lang).into());
            }
            HomeAction::Restore(index) => {
                let (slot, saved) = &mut self.unfinished[index];
                cx.store.save_game(slot, saved);

                self.discarded.retain(|&discarded| discarded != index);
            }
        }
    }

    fn view(&self, cx: &Context) -> View<HomeAction> {
        let unfinished = (0..self.unfinished.len()).map(|index| self.unfinished_game(cx, index));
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

impl Home {
    fn unfinished_game(&self, cx: &Context, index: usize) -> View<HomeAction> {
        let (lang, (_, saved)) = (cx.lang, &self.unfinished[index]);
        let is_discarded = self.discarded.contains(&index);
        let detail = if is_discarded {
            words::discarded(lang).into()
        } else {
            Names::list(lang, &saved.record.players)
        };
        view!(UnfinishedGame {
            game: today::name(&saved.record, &saved.seed, cx),
            detail,
            continue_label: words::resume(lang),
            r#continue: (!is_discarded).then_some(HomeAction::Continue(index)),
            discard_label: words::discard(lang),
            discard: (!is_discarded).then_some(HomeAction::Discard(index)),
            restore_label: words::undo(lang),
            restore: is_discarded.then_some(HomeAction::Restore(index)),
            is_latest: self.discarded.last() == Some(&index),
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
