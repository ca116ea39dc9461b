//! Games that are played for something: a rung of the ladder, a daily game or a challenge.

use push_your_luck::{Game, GameId, Overrides, Player, Seed};
use ui::{Lang, Phrase};

use super::Session;
use crate::context::Context;
use crate::day::Day;
use crate::ladder::{self, Rung};
use crate::pieces;
use crate::store::{Id, Occasion, name_key};
use crate::words::{daily as daily_words, versus};
use crate::{daily, packed};

impl Session {
    pub fn of_rung(rung: &Rung, cx: &Context) -> Option<Self> {
        let occasion = rung_occasion(rung);
        Self::begun_for(rung.game, &occasion, cx)
            .or_else(|| Self::begin_for(rung.game, &(rung.rules)(), rung.seats(), occasion, cx))
    }

    /// Today's attempt if it is still open, and else a replay.
    pub fn of_daily(game: GameId, cx: &Context) -> Option<Self> {
        let day = cx.store.today();
        let occasion = daily_occasion(game, day, cx);
        Self::begun_for(game, &occasion, cx).or_else(|| {
            let session =
                Self::begin_for(game, &daily::rules(game), daily::seats(game), occasion, cx)?;
            Some(session.with_luck(daily::seed(day), 1))
        })
    }

    /// The player takes the challenger's `seat`, and gets the same luck.
    pub fn of_challenge(theirs: &Game, seat: usize, cx: &Context) -> Option<Self> {
        let (game, record) = (theirs.id(), theirs.record());
        let challenge = Some(packed::pack(record));
        // Otherwise it would be a way to practise today's dice.
        let todays = daily::day_of(theirs.record()).filter(|&day| day == cx.store.today());
        let occasion = todays.map(|day| daily_occasion(game, day, cx)).unwrap_or_default();
        let session = Self::begun_for(game, &occasion, cx).filter(|_| occasion.attempt.is_some());
        let occasion = Occasion { challenge, ..occasion };
        let session = session.or_else(|| Self::begun_for(game, &occasion, cx)).or_else(|| {
            let seats = super::seats::in_place_of(&record.players, seat);
            let session = Self::begin_for(game, &record.rules, seats, occasion.clone(), cx)?;
            Some(session.with_luck(Seed::new(record.seed.as_ref()?), record.number?))
        })?;
        Some(session.with_occasion(occasion))
    }

    fn begin_for(
        game: GameId,
        rules: &Overrides,
        mut seats: Vec<Player>,
        occasion: Occasion,
        cx: &Context,
    ) -> Option<Self> {
        cx.store.preferences().name_lone_person(&mut seats);
        let session = Self::new(game, &game.check(rules).ok()?, seats, cx).ok()?;
        Some(session.with_occasion(occasion))
    }

    pub fn is_rung_begun(rung: &Rung, cx: &Context) -> bool {
        Self::begun_for(rung.game, &rung_occasion(rung), cx).is_some()
    }

    /// The player's unfinished game for `occasion`, so that leaving cannot undo a throw.
    fn begun_for(game: GameId, occasion: &Occasion, cx: &Context) -> Option<Self> {
        let name = name_key(&cx.store.player_name());
        let is_player = |it: &Player| it.computer.is_none() && name_key(&it.name) == name;
        let is_same = |saved: &Occasion| match occasion.attempt {
            Some(_) => saved.attempt == occasion.attempt,
            None => saved == occasion,
        };
        let mut begun = cx.store.all_saved_games().into_iter().filter(|(_, saved)| {
            let record = &saved.record;
            is_same(&saved.occasion)
                && record.game == game.id()
                && record.players.iter().any(is_player)
        });
        begun.find_map(|(slot, saved)| Self::resume(slot, saved, &cx.store))
    }

    /// Its place on the ladder.
    pub(super) fn rung(&self) -> Option<usize> {
        ladder::place_of(self.occasion.rung.as_ref()?)
    }

    /// A daily game counts from its first move, and in one tab only.
    pub(super) fn claim_attempt(&mut self, is_copy: bool, cx: &mut Context) {
        let Occasion { daily: Some(day), attempt: Some(attempt), .. } = self.occasion else {
            return;
        };
        let game = self.game().id();
        let claim =
            |owner| cx.store.change_progress_of(owner, |it| it.dailies.claim(day, game, attempt));
        if is_copy || self.seating.profile(0).and_then(claim) != Some(true) {
            self.occasion.attempt = None;
            cx.notify(Phrase::new(daily_words::begun_elsewhere));
        }
    }

    pub(super) fn note_daily_result(&self, cx: &Context) {
        if let Occasion { daily: Some(day), attempt: Some(_), .. } = self.occasion
            && let Some(owner) = self.seating.profile(0)
        {
            cx.store.change_progress_of(owner, |it| it.dailies.finish(day, self.game()));
        }
    }
}

fn rung_occasion(rung: &Rung) -> Occasion {
    Occasion { rung: Some(rung.id.into()), ..Occasion::default() }
}

/// An attempt whose saved game has gone cannot begin again, since its dice are known.
fn daily_occasion(game: GameId, day: Day, cx: &Context) -> Occasion {
    let attempt = match cx.store.progress().dailies.get(day, game) {
        None => Some(Id::random()),
        Some(daily) => daily.attempt.filter(|&attempt| cx.store.has_saved_attempt(attempt)),
    };
    Occasion { daily: Some(day), attempt, ..Occasion::default() }
}

/// What a game is called at its table and on the home screen.
pub fn title(lang: Lang, game: GameId, occasion: &Occasion) -> String {
    match (occasion.rung.as_deref().and_then(ladder::place_of), occasion.daily) {
        (Some(place), _) => ladder::title(lang, place),
        _ if occasion.challenge.is_some() => versus::challenge(lang).into(),
        (_, Some(day)) if occasion.is_replay() => daily_words::replay_of(lang, daily::number(day)),
        (_, Some(day)) => daily::name(lang, daily_words::title(lang), day),
        _ => pieces::game_name(lang, game).into(),
    }
}
