//! What decided a game, for one player.

use push_your_luck::{Game, GameId};
use solver::{Review, Split};
use ui::Lang;

use crate::board::Voice;
use crate::games::{Measure, describe};
use crate::words::review as words;

pub fn sentence(voice: &Voice, game: &Game, review: &Review, seat: usize) -> String {
    if !game.is_over() {
        return words::unfinished(voice.lang).into();
    }
    cause(game.id(), review.players[seat])(voice.lang, &voice.names.of(seat))
}

/// The sentence that names the largest cause of the result.
fn cause(game: GameId, split: Split) -> fn(Lang, &str) -> String {
    let Split { start, luck, errors, gifts, result, accuracy } = split;
    let (even, slight, edge) = match describe(game).measure {
        Measure::Chance => (0.5, 0.02, 0.0),
        // The rules can be worth more points, or fewer, than all the luck of a game.
        Measure::Points => (0.0, 0.2, start),
    };
    // In a lopsided game poor choices cost little, so a small cost is no proof of good play.
    let is_sloppy = accuracy.is_some_and(|accuracy| accuracy < 70.0);
    let has_played_well = accuracy.is_some() && errors < slight && !is_sloppy;
    match result {
        _ if result == even => words::level,
        _ if result > even && gifts - errors > luck.max(edge) => words::won_on_skill,
        _ if result > even && edge > luck => words::won_by_the_rules,
        _ if result > even && has_played_well => words::won_well,
        _ if result > even => words::won_on_luck,
        // With three players, one's error can cost another.
        _ if gifts < luck.min(edge).min(-errors) => words::lost_to_others,
        _ if errors >= slight && -errors < luck.min(edge) => words::lost_on_errors,
        _ if edge < luck => words::lost_to_the_odds,
        _ if errors < slight && is_sloppy => words::lost_anyway,
        _ if errors < slight => words::lost_on_luck,
        _ => words::lost_on_both,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_names_the_largest_cause() {
        let (greed, cards) = (GameId::Greed, GameId::TenAndHalf);
        for (game, [start, luck, errors, gifts], accuracy, says) in [
            (greed, [0.5, 0.5, 0.0, 0.0], None, "won on luck"),
            (greed, [0.5, 0.5, 0.0, 0.0], Some(100.0), "played well"),
            (greed, [0.5, 0.125, 0.0, 0.375], Some(100.0), "others' errors"),
            (greed, [0.5, -0.5, 0.0, 0.0], Some(100.0), "not on play"),
            (greed, [0.5, -0.4921875, 0.0078125, 0.0], Some(26.0), "hardly have helped"),
            (greed, [0.5, 0.5078125, 0.0078125, 0.0], Some(26.0), "won on luck"),
            (greed, [0.5, -0.375, 0.125, 0.0], Some(70.0), "mostly on luck"),
            (greed, [0.5, -0.125, 0.375, 0.0], Some(40.0), "by choices"),
            (greed, [0.375, 0.125, 0.0, -0.5], Some(100.0), "lost more by the others"),
            (cards, [-2.5, -1.5, 0.0, 0.0], Some(100.0), "odds"),
            (cards, [2.5, 0.5, 0.0, 0.0], Some(100.0), "rules"),
            (cards, [0.5, -0.5, 0.0, 0.0], Some(100.0), "level"),
        ] {
            let result = start + luck - errors + gifts;
            let verdict =
                cause(game, Split { start, luck, errors, gifts, result, accuracy })(Lang::En, "A");
            assert!(verdict.contains(says), "{verdict}");
        }
    }
}
