//! The two games, and any that are unfinished.

pub mod today;
mod words;

use push_your_luck::GameId;
use push_your_luck::ten_and_half::Card;

use super::setup::Setup;
use super::table::Session;
use crate::app::{self, Action, Context, FrameAction, FullScreen, Screen};
use crate::pieces::{self, Names};
use crate::store::{SavedGame, Slot};
use crate::view::View;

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
    Today,
    Continue(usize),
    Discard(usize),
    Restore(usize),
}

impl Screen for Home {
    fn title(&self, cx: &Context) -> String {
        words::title(cx.lang).into()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.unfinished = cx.store.saved_games(&cx.options.origin(cx.page()));
        self.unfinished.truncate(UNFINISHED_SHOWN);
        self.discarded.clear();
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Action::Home(action) = action else { return };
        match action {
            HomeAction::Play(game) => cx.open(Setup::new(game, cx)),
            HomeAction::Today => {
                if let Some(session) = today::session(cx) {
                    super::sit_down(session, cx);
                }
            }
            HomeAction::Continue(index) => {
                let (slot, saved) = self.unfinished[index].clone();
                match Session::resume(slot, saved, &cx.store) {
                    Some(session) => super::sit_down(session, cx),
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
                cx.store.set_game_at_table(None);
                self.discarded.retain(|&discarded| discarded != index);
            }
        }
    }

    fn view(&self, cx: &Context) -> View {
        let unfinished = (0..self.unfinished.len()).map(|index| self.unfinished_game(cx, index));
        View::new("home")
            .children("unfinished", unfinished)
            .children("games", GameId::ALL.map(|game| game_card(cx, game)))
            .text("today-label", words::today(cx.lang))
            .text("today-line", words::today_line(cx.lang))
            .press("today", HomeAction::Today)
            .flag("is-free", !cx.options.locked && cx.help_is_open())
            .text("profiles-label", app::words::profiles(cx.lang))
            .press("profiles", FrameAction::Open(FullScreen::Profiles))
            .text("open-label", app::words::open_record(cx.lang))
            .press("open-record", FrameAction::Open(FullScreen::OpenRecord))
    }
}

impl Home {
    fn unfinished_game(&self, cx: &Context, index: usize) -> View {
        let (lang, (_, saved)) = (cx.lang, &self.unfinished[index]);
        let row =
            View::new("unfinished-game").text("game", today::name(&saved.record, &saved.seed, cx));
        if self.discarded.contains(&index) {
            return row
                .flag("is-latest", self.discarded.last() == Some(&index))
                .text("detail", words::discarded(lang))
                .text("restore-label", words::undo(lang))
                .press("restore", HomeAction::Restore(index));
        }
        row.text("detail", Names::list(lang, &saved.record.players))
            .text("continue-label", words::resume(lang))
            .press("continue", HomeAction::Continue(index))
            .text("discard-label", words::discard(lang))
            .press("discard", HomeAction::Discard(index))
    }
}

fn game_card(cx: &Context, game: GameId) -> View {
    let lang = cx.lang;
    let (line, picture): (_, Vec<View>) = match game {
        GameId::Greed => (words::greed_line(lang), [5, 1, 4, 1, 6].map(pieces::die).into()),
        GameId::TenAndHalf => {
            let cards = ["7S", "3D", "KH"].into_iter().filter_map(Card::from_name);
            (words::cards_line(lang), cards.map(|card| pieces::card(lang, card)).collect())
        }
    };
    View::new("game-card")
        .text("id", game.id())
        .children("picture", picture)
        .text("name", app::words::game(lang, game))
        .text("line", line)
        .text("play-label", words::play(lang))
        .press("play", HomeAction::Play(game))
        .text("rules-label", app::words::rules(lang))
        .press("rules", FrameAction::ShowRules(game, cx.rules(game).clone()))
}
