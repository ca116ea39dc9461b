//! The score sheet: a place for each player, with a face and a total.

use push_your_luck::GameId;
use push_your_luck::greed::{Line, Points};
use ui::{View, view};

use super::Scene;
use crate::board::Voice;
use crate::pieces;
use crate::words::greed as words;

pub fn sheet<A>(voice: &Voice, scene: &Scene) -> View<A> {
    let (lang, rules) = (voice.lang, &scene.rules);
    view!(Sheet {
        label: words::sheet(lang),
        lines: (0..scene.players.len()).map(|seat| line(voice, scene, seat)),
        goal: match scene.now.to_beat {
            Some(lead) => words::to_beat(lang, lead),
            None if rules.goal() > rules.target() => words::goal_above(lang, rules.target()),
            None => words::goal(lang, rules.target()),
        },
        remark: scene.audience.remark(lang)
    })
}

/// The least total that wins, or that takes the lead in a final round.
pub fn finish(scene: &Scene) -> Points {
    let least_more = Points::new(50).unwrap_or(Points::ZERO);
    scene.now.to_beat.map_or(scene.rules.goal(), |lead| lead + least_more)
}

/// `None` once `points` are enough.
pub fn still_needed(scene: &Scene, points: Points) -> Option<Points> {
    Some(finish(scene).saturating_sub(points)).filter(|&needed| needed > Points::ZERO)
}

fn line<A>(voice: &Voice, scene: &Scene, seat: usize) -> View<A> {
    let (lang, player) = (voice.lang, &scene.players[seat]);
    let is_mover = seat == scene.now.winner.unwrap_or(scene.now.seat);
    let Line { total, is_in, busts, .. } = scene.now.sheet.line(seat);
    let at_risk = if is_mover { scene.now.turn_points } else { Points::ZERO };
    let share = |points: Points| (100 * points.units() / finish(scene).units()).min(100) as usize;
    let is_leader = scene.now.to_beat == Some(total);
    let bank = scene.bank.filter(|bank| bank.seat == seat);
    view!(SheetLine {
        is_mover,
        id: player.id.to_string(),
        face: scene.audience.face(seat),
        name: voice.names.label(seat),
        thinking: player.computer.map(|who| pieces::thinking(lang, GameId::Greed, who)),
        stars: player.computer.map(|who| pieces::stars(lang, GameId::Greed, who)),
        total: pieces::odometer(total.to_string()),
        bank: bank.map(|bank| {
            view!(FlyingPoints {
                piece: format!("turn-{}", bank.turn),
                points: format!("+{}", bank.points)
            })
            .key(bank.turn)
        }),
        is_in,
        entry: (scene.rules.entry_points() > Points::ZERO).then(|| if is_in {
            words::is_in(lang)
        } else {
            words::not_in(lang)
        }),
        to_go: still_needed(scene, total)
            .filter(|_| is_in && !is_leader && scene.now.winner.is_none())
            .map(|points| words::to_go(lang, points)),
        busts: pieces::busts(lang, busts),
        banked: share(total),
        reach: share(total + at_risk)
    })
}
