//! The daily games: the same table and the same luck for everyone on the same date.
//!
//! People compare their results for years, so nothing here may change for a day that has been.

use push_your_luck::{Computer, GameId, Overrides, Player, Record, Seed};
use ui::Lang;

use crate::day::Day;

use crate::words::daily as words;

const SEED: &str = "daily ";

/// Under these, no rule of thumb comes close to best play.
pub fn rules(game: GameId) -> Overrides {
    Overrides::preset(match game {
        GameId::Greed => "tavern",
        GameId::TenAndHalf => "folk",
    })
}

/// The player sits first.
pub fn seats(game: GameId) -> Vec<Player> {
    let rival = (game == GameId::Greed).then(|| Player::computer(Computer::Calculator));
    [Player::person("")].into_iter().chain(rival).collect()
}

pub fn seed(day: Day) -> Seed {
    Seed::new(&format!("{SEED}{day}"))
}

/// The day whose daily game a finished `record` is, if it is one.
pub fn day_of(record: &Record) -> Option<Day> {
    let day = Day::parse(record.seed.as_ref()?.strip_prefix(SEED)?)?;
    let game = GameId::from_id(&record.game)?;
    let computers = |players: &[Player]| Vec::from_iter(players.iter().map(|it| it.computer));
    let is_its_table = computers(&record.players) == computers(&seats(game))
        && game.check(&rules(game)) == game.check(&record.rules);
    (is_its_table && record.number == Some(1)).then_some(day)
}

pub fn number(day: Day) -> i32 {
    day.days_since(Day::FIRST).max(0) + 1
}

pub fn name(lang: Lang, series: &str, day: Day) -> String {
    words::name(lang, series, number(day))
}
