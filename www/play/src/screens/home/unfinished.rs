//! The games that can be continued.

use push_your_luck::Game;
use ui::{Lang, View, view};

use crate::context::Context;
use crate::pieces::{self, Names, figures};
use crate::rules;
use crate::screens::score::Scorer;
use crate::screens::share::leading_person;
use crate::screens::table::{self, Session, Table};
use crate::screens::versus::Side;
use crate::store::{SavedGame, Slot, totals};
use crate::words::{common, home as words, score, versus};

/// More than these wait behind a button, so that the games stay in view.
const FIRST_SHOWN: usize = 3;

#[derive(Default)]
pub struct Unfinished {
    rows: Vec<Row>,
    shows_all: bool,
    /// These keep their rows until the screen changes, so that a slip can be undone.
    discarded: Vec<usize>,
}

struct Row {
    slot: Slot,
    saved: SavedGame,
    game: Game,
    /// The friend's game, if this one answers a challenge.
    to_beat: Option<Game>,
}

impl Row {
    fn new(slot: Slot, saved: SavedGame, cx: &Context) -> Option<Self> {
        let game = cx.store.replay_saved(&slot, &saved)?;
        let seats = |game: &Game| game.referee().players().len();
        let to_beat = saved.occasion.game_to_beat().filter(|theirs| seats(theirs) == seats(&game));
        Some(Self { slot, saved, game, to_beat })
    }

    fn title(&self, lang: Lang) -> String {
        if self.saved.record.real_dice {
            score::title(lang).into()
        } else {
            table::title(lang, self.game.id(), &self.saved.occasion)
        }
    }

    fn challenger(&self, lang: Lang) -> Option<String> {
        let (game, seat) = (self.to_beat.as_ref()?, leading_person(&self.game));
        Some(Side { game, seat, review: None, is_own: false }.name(lang))
    }
}

#[derive(Clone)]
pub enum UnfinishedAction {
    Continue(usize),
    Discard(usize),
    Restore(usize),
    ShowAll,
}

impl Unfinished {
    pub fn read(&mut self, cx: &Context) {
        let row = |(slot, saved)| Row::new(slot, saved, cx);
        self.rows = table::unfinished_games(cx).into_iter().filter_map(row).collect();
        self.discarded.clear();
    }

    /// While a discarded game can still be restored, the rows stay as they are.
    pub fn refresh(&mut self, cx: &Context) {
        if self.discarded.is_empty() {
            self.read(cx);
        }
    }

    pub fn update(&mut self, action: UnfinishedAction, cx: &mut Context) {
        match action {
            UnfinishedAction::Continue(index) => {
                let Row { slot, saved, .. } = &self.rows[index];
                if let Some(session) = Session::resume(slot.clone(), saved.clone(), &cx.store) {
                    cx.open(Table::new(session));
                } else if let Some(scorer) = Scorer::resume(slot.clone(), saved, cx) {
                    cx.open(scorer);
                }
            }
            UnfinishedAction::Discard(index) => {
                cx.store.discard_game(&self.rows[index].slot);
                self.discarded.push(index);
                cx.announce(words::discarded(cx.lang).into());
            }
            UnfinishedAction::Restore(index) => {
                let Row { slot, saved, .. } = &mut self.rows[index];
                cx.store.save_game(slot, saved);
                self.discarded.retain(|&discarded| discarded != index);
            }
            UnfinishedAction::ShowAll => self.shows_all = true,
        }
    }

    pub fn view(&self, cx: &Context) -> Option<View<UnfinishedAction>> {
        let all = self.rows.len();
        let shown = if self.shows_all { all } else { all.min(FIRST_SHOWN) };
        (all > 0).then(|| {
            view!(UnfinishedGames {
                rows: (0..shown).map(|index| self.row_view(cx, index)),
                all_label: words::show_all(cx.lang, all),
                show_all: (shown < all).then_some(UnfinishedAction::ShowAll),
            })
        })
    }

    fn row_view(&self, cx: &Context, index: usize) -> View<UnfinishedAction> {
        let (lang, row) = (cx.lang, &self.rows[index]);
        let Row { saved, game, .. } = row;
        let is_discarded = self.discarded.contains(&index);
        // It could not be begun again.
        let is_todays_attempt =
            saved.occasion.attempt.is_some() && saved.occasion.daily == Some(cx.store.today());
        let kind = if saved.occasion.is_plain() {
            rules::name_of(lang, game.referee().settings())
        } else {
            pieces::game_name(lang, game.id())
        };
        view!(UnfinishedGame {
            game: row.title(lang),
            challenge: row.challenger(lang).map(|name| versus::challenges_you(lang, &name)),
            scores: if is_discarded { Vec::new() } else { scores(lang, game) },
            discarded: is_discarded.then(|| words::discarded(lang)),
            kind: format!("{kind} ·"),
            date: cx.store.host().date(saved.saved_at),
            continue_label: words::resume(lang),
            r#continue: (!is_discarded).then_some(UnfinishedAction::Continue(index)),
            discard_label: words::discard(lang),
            discard: (!is_discarded && !is_todays_attempt)
                .then_some(UnfinishedAction::Discard(index)),
            restore_label: common::undo(lang),
            restore: is_discarded.then_some(UnfinishedAction::Restore(index)),
            is_latest: self.discarded.last() == Some(&index),
        })
    }
}

fn scores(lang: Lang, game: &Game) -> Vec<View<UnfinishedAction>> {
    let players = game.referee().players();
    let names = Names::new(lang, players);
    let score = |seat| {
        view!(UnfinishedScore {
            name: names.of(seat),
            score: figures::score(game.id(), totals::score(game, seat))
        })
    };
    (0..players.len()).map(score).collect()
}
