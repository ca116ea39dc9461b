//! Today's game: the same table and dice for everyone on the same date.

use push_your_luck::{Computer, GameId, Player, Record, Seed};

use super::Session;
use crate::context::Context;
use crate::pieces;
use crate::words::home as words;

const OPPONENTS: [Computer; 2] = [Computer::Steady, Computer::Calculator];

/// Carries on with it if it is unfinished, so that leaving cannot undo a throw.
pub fn session(cx: &Context) -> Option<Session> {
    let date = cx.store.today();
    let mut players = vec![Player::person("")];
    players.extend(OPPONENTS.map(Player::computer));
    cx.store.preferences().name_lone_person(&mut players);
    let saved = cx.store.saved_games(&cx.options.origin(cx.page())).into_iter();
    let mut begun = saved.filter(|(_, saved)| {
        is_todays(&saved.record, &saved.seed, cx) && saved.record.players[0].name == players[0].name
    });
    begun.find_map(|(slot, saved)| Session::resume(slot, saved, &cx.store)).or_else(|| {
        let session =
            Session::new(GameId::Greed, &GameId::Greed.rule_book().standard(), players.clone(), cx);
        Some(session.ok()?.with_seed(Seed::new(&date)))
    })
}

pub fn is_todays(record: &Record, seed: &str, cx: &Context) -> bool {
    let opponents = record.players.iter().skip(1).map(|player| player.computer);
    opponents.eq(OPPONENTS.map(Some))
        && record.game == GameId::Greed.id()
        && record.rules.is_empty()
        && seed == cx.store.today()
}

/// What a game is called at its table and on the home screen.
pub fn name(record: &Record, seed: &str, cx: &Context) -> &'static str {
    if is_todays(record, seed, cx) {
        return words::today(cx.lang);
    }
    pieces::game_name(cx.lang, GameId::from_id(&record.game).unwrap_or(GameId::Greed))
}
