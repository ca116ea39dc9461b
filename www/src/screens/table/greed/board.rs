//! The score sheet and the dice.

use push_your_luck::GameId;
use push_your_luck::greed::{Combination, Dice, Event, Points};

use super::{Picking, Scene, words};
use crate::pieces;
use crate::screens::rules_page;
use crate::screens::table::{TableAction, Voice};
use crate::view::View;
use crate::words::Lang;

/// Under the left hand, while the right is on 1 and 0.
const PICK_KEYS: [&str; 8] = ["A", "S", "D", "F", "G", "H", "J", "K"];

pub fn board(
    voice: &Voice,
    scene: &Scene,
    picking: Option<&Picking>,
    ending: Option<View>,
) -> View {
    let lang = voice.lang;
    let goal = match scene.to_beat {
        Some(lead) => words::to_beat(lang, lead),
        None if scene.rules.goal() > scene.rules.target() => {
            words::goal_above(lang, scene.rules.target())
        }
        None => words::goal(lang, scene.rules.target()),
    };
    let middle = match ending {
        Some(ending) => ending,
        None if scene.throws == 0 => opening(voice, scene),
        None => felt(voice, scene, picking),
    };
    View::new("greed-board")
        .flag("is-crowded", scene.players.len() > 4)
        .text("sheet-label", words::sheet(lang))
        .text("goal", goal)
        .children("lines", (0..scene.players.len()).map(|seat| sheet_line(voice, scene, seat)))
        .child("middle", middle)
}

fn sheet_line(voice: &Voice, scene: &Scene, seat: usize) -> View {
    let (lang, player, is_mover) = (voice.lang, &scene.players[seat], seat == scene.seat);
    let total = scene.totals[seat].unwrap_or_default();
    let at_risk = if is_mover { scene.turn_points } else { Points::ZERO };
    let finish = scene.to_beat.unwrap_or(scene.rules.goal());
    let share =
        |points: Points| format!("{}%", (points.min(finish).units() * 100) / finish.units());
    let has_entry = scene.rules.entry_points() > Points::ZERO;
    View::new("sheet-line")
        .flag("is-mover", is_mover)
        .text("id", player.id.to_string())
        .child("face", pieces::face(player.computer))
        .text("name", voice.names.label(seat))
        .text_if("thinking", player.computer.map(|who| pieces::thinking(lang, GameId::Greed, who)))
        .children("stars", player.computer.map(|who| pieces::stars(lang, GameId::Greed, who)))
        .flag("is-in", scene.totals[seat].is_some())
        .text_if(
            "standing",
            has_entry.then(|| {
                if scene.totals[seat].is_some() { words::is_in(lang) } else { words::not_in(lang) }
            }),
        )
        .text("total", total.to_string())
        .text_if("at-risk", (at_risk > Points::ZERO).then(|| format!("+{at_risk}")))
        .text("banked", share(total))
        .text("reach", share(total + at_risk))
}

fn opening(voice: &Voice, scene: &Scene) -> View {
    let mut dice = 0;
    let examples = scene.rules.combinations().iter().take_while(|combination| {
        dice += combination.dice().len();
        dice <= Dice::MOST
    });
    View::new("greed-opening")
        .text("examples-label", words::examples(voice.lang))
        .children("examples", groups(voice.lang, examples))
        .children("rules", rules_page::in_brief(voice.lang, &scene.rules).map(pieces::list_item))
}

/// Dice that score together, each group labelled with its points.
fn groups<'a>(lang: Lang, combinations: impl Iterator<Item = &'a Combination>) -> Vec<View> {
    let group = |(index, combination): (usize, &Combination)| {
        View::new("tray-group")
            .key(index)
            .child("dice", pieces::dice(lang, &combination.dice()))
            .text("points", combination.points.to_string())
    };
    combinations.enumerate().map(group).collect()
}

fn felt(voice: &Voice, scene: &Scene, picking: Option<&Picking>) -> View {
    let lang = voice.lang;

    let die = |(index, face): (usize, &Option<u8>)| {
        // The same throw always lies the same way, and no two dice alike.
        let scatter = (scene.throws * 7 + index * 11) % 9;
        let view = View::new("thrown-die")
            .key(scene.throws * PICK_KEYS.len() + index)
            .text("tilt", format!("{}deg", 4 * scatter as i32 - 16))
            .children("die", face.map(pieces::die));
        match (*face, picking) {
            (Some(face), Some(picking)) => view
                .flag("is-picking", true)
                .text("label", words::keep_die(lang, face))
                .flag("is-picked", picking.is_picked(index))
                .text_if("shortcut", picking.can_keep(face).then_some(PICK_KEYS[index]))
                .press_if(
                    "keep",
                    picking.can_keep(face),
                    TableAction::Pick(picking.toggled(index)),
                ),
            _ => view.text_if("face", face.map(|face| face.to_string())),
        }
    };
    View::new("greed-felt")
        .flag("is-stale", scene.is_stale)
        .flag("is-bust", matches!(scene.moment, Some(Event::Bust { .. })))
        .text("tray-label", words::tray(lang))
        .children("tray", groups(lang, scene.tray.iter()))
        .text(
            "columns",
            (if scene.thrown.len() > 4 {
                scene.thrown.len().div_ceil(2)
            } else {
                scene.thrown.len()
            })
            .to_string(),
        )
        .children("thrown", scene.thrown.iter().enumerate().map(die))
        .children("stamp", stamp(voice, scene))
}

fn stamp(voice: &Voice, scene: &Scene) -> Option<View> {
    let lang = voice.lang;
    let (key, kind, text) = match scene.moment? {
        Event::Bust { .. } => (0, "loss", words::stamp_bust(lang).into()),
        Event::MissedEntry { points, .. } => {
            (1, "plain", format!("{points} < {}", scene.rules.entry_points()))
        }
        Event::Entered { .. } => (2, "gain", words::stamp_in(lang).into()),
        Event::Scored { .. } => (3, "gain", words::stamp_hot_dice(lang).into()),
        Event::Banked { points, .. } => (4, "gain", format!("+{points}")),
        Event::FinalRound { .. } => (5, "gain", words::stamp_final_round(lang).into()),
        _ => (6, "gain", words::stamp_game_over(lang).into()),
    };
    Some(View::new("stamp").key(key).text("kind", kind).text("text", text))
}
