//! Real dice (`view=score`): the phone lies on the table and keeps the score for Greed.

mod answers;
mod corrections;
mod ending;
mod entry;
mod pad;
mod saving;
mod sheet;
mod turns;

use push_your_luck::{Game, Move, Referee};
use solver::{Advice, Reply, Request, Review};
use ui::{Phrase, Route, View, view};

use self::entry::Entry;
pub use self::saving::usual_seats;
use super::review::ReviewScreen;
use crate::board::{Computers, Picked, Scene, Voice};
use crate::context::{Context, Destination, Effect, Screen};
use crate::sound::Sound;
use crate::store::{self, Seating, Slot};
use crate::words::score as words;
use crate::{packed, records};

/// In a route, a game that has had no move.
const NEW: &str = "new";

pub struct Scorer {
    entry: Entry,
    /// Before the first move. It only puts events into words.
    narrator: Scene,
    computers: Computers,
    origin: String,
    slot: Slot,
    seating: Seating,
    entries: Vec<store::Entry>,
    /// The finished game's keys in the profiles, if this tab put it there.
    in_profiles: Option<Vec<String>>,
    panel: Option<Panel>,
    error: Option<Phrase>,
    review: Option<Review>,
}

/// What lies over the sheet or the pad, until the next entry.
#[derive(Clone)]
pub enum Panel {
    Sheet,
    Worth,
    Master(Option<Advice>),
    /// The number of the turn, and its new total as typed.
    Correction(usize, String),
}

#[derive(Clone)]
pub enum ScoreAction {
    Face(u8),
    Pick(Picked),
    Play(Vec<Move>),
    Type(String),
    /// A turn's number, and its total as typed.
    Total(usize, String),
    Undo,
    Show(Option<Panel>),
    Players,
    Review,
    Rematch,
}

impl Scorer {
    fn of(game: Game, origin: String) -> Self {
        Self {
            narrator: Scene::of(&game.restarted()),
            computers: Computers::new(game.referee()),
            entry: Entry::new(game),
            origin,
            slot: Slot::default(),
            seating: Seating::default(),
            entries: Vec::new(),
            in_profiles: None,
            panel: None,
            error: None,
            review: None,
        }
    }

    /// A finished game that came by a link is not this tab's to change.
    fn may_change(&self) -> bool {
        !self.entry.game().is_over() || self.in_profiles.is_some()
    }

    fn enter(&mut self, change: impl FnOnce(&mut Entry, bool), cx: &mut Context) {
        let before = self.entry.game().moves().to_vec();
        let is_choosing = self.entry.game().referee().chooser().is_some();
        change(&mut self.entry, is_choosing && matches!(self.panel, Some(Panel::Master(Some(_)))));
        (self.panel, self.error) = (None, None);
        self.save(cx);
        if self.entry.game().moves() != before {
            self.review = None;
            if self.in_profiles.is_some() || self.entry.game().is_over() {
                self.report(cx);
            }
            self.wake(cx);
        }
    }

    fn set_total(&mut self, turn: usize, text: &str, cx: &mut Context) {
        match self.entry.corrected(turn, text) {
            Ok(corrected) => self.enter(|entry, _| *entry = corrected, cx),
            Err(error) => self.error = Some(error),
        }
    }

    /// Says how things stand, and asks the solver for whatever is on show.
    fn wake(&mut self, cx: &mut Context) {
        let game = self.entry.game();
        cx.emit(Effect::StayAwake(!game.is_over()));
        let voice = Voice::new(cx.lang, game.referee());
        cx.announce(cx.lang.sentences(&[self.said(&voice), self.asked(&voice)]));
        cx.cancel_request();
        if game.is_over() && !game.has_totals() && self.review.is_none() {
            cx.ask_in_background(Request::Review(game.record().clone()));
        }
        self.ask_master(cx);
    }

    fn ask_master(&self, cx: &mut Context) {
        if matches!(self.panel, Some(Panel::Master(None)))
            && let Some(choice) = self.entry.choice_in_view()
        {
            cx.ask(Request::QuickAdvice(choice.game().record().clone()));
        }
    }

    fn rematch(&self, cx: &mut Context) {
        let record = self.entry.game().record();
        let (mut players, mut seating) = (record.players.clone(), self.seating.clone());
        cx.store.update_names(&mut players, &seating);
        seating.pass_first_seat(&mut players);
        if let Ok(game) = Game::with_real_dice(&record.rules, players) {
            let next = Self { seating, ..Self::begin(game, cx) };
            cx.back();
            cx.open(next);
        }
    }
}

/// Its route names the saved game during play, and holds the record at the end.
impl Destination for Scorer {
    const NAME: &str = "score";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        if !cx.is_free() || cx.supervisor.is_some() {
            return None;
        }
        match route.argument(0) {
            None => Self::of_options(cx),
            Some(NEW) => Self::new(usual_seats(cx), cx),
            Some(text) if text.starts_with(packed::REPLAY) => {
                let game = records::read(text).ok().filter(|game| game.record().real_dice)?;
                Some(Self::of(game, cx.options.origin(cx.page())))
            }
            Some(name) => {
                cx.store.saved_game(name).and_then(|(slot, saved)| Self::resume(slot, &saved, cx))
            }
        }
    }
}

impl Screen for Scorer {
    type Action = ScoreAction;

    fn title(&self, cx: &Context) -> String {
        words::title(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        let game = self.entry.game();
        Some(Route::new(Self::NAME).with(match self.slot.name() {
            _ if game.moves().is_empty() => NEW.into(),
            Some(name) => name.into(),
            _ => packed::pack(game.record()),
        }))
    }

    fn referee(&self) -> Option<&Referee> {
        Some(self.entry.game().referee())
    }

    fn resume(&mut self, cx: &mut Context) {
        self.recall(cx);
        self.wake(cx);
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.follow_other_tab(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.emit(Effect::StayAwake(false));
    }

    fn has_open_panel(&self) -> bool {
        self.panel.is_some()
    }

    fn close_panel(&mut self) {
        (self.panel, self.error) = (None, None);
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        match (reply, &mut self.panel) {
            (Reply::Review(review), _) => {
                self.entries.iter().for_each(|entry| _ = cx.store.note_review(entry, &review));
                self.review = Some(review);
            }
            (Reply::Advice(advice), Some(Panel::Master(answer))) => *answer = Some(advice),
            (_, panel @ Some(Panel::Master(_))) => *panel = None,
            _ => {}
        }
    }

    fn update(&mut self, action: ScoreAction, cx: &mut Context) {
        self.follow_other_tab(cx);
        match action {
            ScoreAction::Face(face) => {
                cx.play(Sound::Tick(self.entry.draft.faces.len()), 0, true);
                self.enter(|entry, is_coached| entry.add_face(face, is_coached), cx);
            }
            ScoreAction::Play(moves) => {
                self.enter(|entry, is_coached| entry.play(&moves, is_coached), cx)
            }
            ScoreAction::Undo => self.enter(|entry, _| entry.undo(), cx),
            ScoreAction::Pick(picked) => {
                self.entry.draft.picked = picked;
                self.save(cx);
            }
            ScoreAction::Type(text) => {
                (self.entry.draft.typed, self.error) = (text, None);
                self.save(cx);
            }
            ScoreAction::Total(turn, text) => self.set_total(turn, &text, cx),
            ScoreAction::Show(panel) => {
                (self.panel, self.error) = (panel, None);
                self.ask_master(cx);
            }
            ScoreAction::Players => cx.follow(Route::new("setup").with("real-dice")),
            ScoreAction::Review => cx.open(ReviewScreen::of_own(self.entry.game().clone(), cx)),
            ScoreAction::Rematch => self.rematch(cx),
        }
    }

    fn view(&self, cx: &Context) -> View<ScoreAction> {
        let voice = Voice::new(cx.lang, self.entry.game().referee());
        let shows_sheet = matches!(self.panel, Some(Panel::Sheet));
        let mut line = None;
        let below = match &self.panel {
            Some(Panel::Correction(turn, typed)) => self.correction(&voice, *turn, typed),
            _ if shows_sheet => view!(ScoreSheetButtons {
                close_label: words::back_to_dice(cx.lang),
                close_sheet: ScoreAction::Show(None)
            }),
            _ if self.entry.game().is_over() => self.ending(&voice, cx),
            _ => {
                line =
                    Some(view!(ScoreLine { said: self.said(&voice), asked: self.asked(&voice) }));
                self.pad(&voice)
            }
        };
        let is_crowded = self.entry.referee().players().len() > 4;
        let answer = self.answer(&voice).or_else(|| self.verdict(&voice));
        let totals =
            self.entry.referee().sheet().lines().iter().map(|line| line.total.to_string().len());
        view!(Score {
            is_answering: answer.is_some() && (is_crowded || self.panel.is_some()),
            digits: totals.max().unwrap_or(0).max(4),
            seats: self.entry.referee().players().len(),
            is_crowded,
            shows_sheet,
            totals: self.totals(&voice),
            middle: answer.unwrap_or_else(|| self.rounds(&voice, cx)),
            line,
            below,
        })
    }
}
