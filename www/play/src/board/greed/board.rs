//! The score sheet and the dice.

use push_your_luck::GameId;
use push_your_luck::greed::{Combination, Dice, Event, Line, Points};
use ui::{Action, Lang, View, view};

use super::scene::{Die, Group};
use super::{Picking, Scene};
use crate::board::Voice;
use crate::words::greed as words;
use crate::{pieces, rules};

/// Under the left hand, while the right is on 1 and 0.
const PICK_KEYS: [&str; 8] = ["A", "S", "D", "F", "G", "H", "J", "K"];

pub fn board<A: Action>(
    voice: &Voice,
    scene: &Scene,
    picking: Option<&Picking<A>>,
    ending: Option<View<A>>,
) -> View<A> {
    let lang = voice.lang;
    let goal = match scene.now.to_beat {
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
    view!(GreedBoard {
        is_crowded: scene.players.len() > 4,
        sheet_label: words::sheet(lang),
        goal,
        lines: (0..scene.players.len()).map(|seat| sheet_line(voice, scene, seat)),
        middle
    })
}

fn sheet_line<A>(voice: &Voice, scene: &Scene, seat: usize) -> View<A> {
    let (lang, player) = (voice.lang, &scene.players[seat]);
    let is_mover = seat == scene.now.winner.unwrap_or(scene.now.seat);
    let Line { total, is_in, .. } = scene.now.sheet.line(seat);
    let at_risk = if is_mover { scene.now.turn_points } else { Points::ZERO };
    let finish = scene.now.to_beat.unwrap_or(scene.rules.goal());
    let share =
        |points: Points| format!("{}%", (points.min(finish).units() * 100) / finish.units());
    let has_entry = scene.rules.entry_points() > Points::ZERO;
    view!(SheetLine {
        is_mover,
        id: player.id.to_string(),
        face: pieces::face(player.computer),
        name: voice.names.label(seat),
        thinking: player.computer.map(|who| pieces::thinking(lang, GameId::Greed, who)),
        stars: player.computer.map(|who| pieces::stars(lang, GameId::Greed, who)),
        is_in,
        standing: has_entry
            .then(|| { if is_in { words::is_in(lang) } else { words::not_in(lang) } }),
        total: total.to_string(),
        at_risk: (at_risk > Points::ZERO).then(|| format!("+{at_risk}")),
        banked: share(total),
        reach: share(total + at_risk)
    })
}

fn opening<A>(voice: &Voice, scene: &Scene) -> View<A> {
    let mut dice = 0;
    let examples = scene.rules.combinations().iter().take_while(|combination| {
        dice += combination.dice().len();
        dice <= Dice::MOST
    });
    view!(GreedOpening {
        examples_label: words::examples(voice.lang),
        examples: examples.map(|combination| example(voice.lang, combination)),
        rules: rules::in_brief(voice.lang, &scene.rules).map(pieces::list_item)
    })
}

fn example<A>(lang: Lang, combination: &Combination) -> View<A> {
    view!(TrayGroup {
        dice: pieces::dice(lang, &combination.dice()),
        points: combination.points.to_string()
    })
}

fn tray_group<A>(lang: Lang, Group { combination, dice }: &Group) -> View<A> {
    let die = |die: &Die| view!(KeptDie { piece: die.id, die: pieces::die(die.face) }).key(die.id);
    let label = pieces::faces_aloud(lang, &combination.dice());
    view!(TrayGroup {
        dice: view!(Dice { label, dice: dice.iter().map(die) }),
        points: combination.points.to_string()
    })
}

fn felt<A: Action>(voice: &Voice, scene: &Scene, picking: Option<&Picking<A>>) -> View<A> {
    let lang = voice.lang;

    let die = |(index, die): (usize, &Option<Die>)| {
        let face = die.map(|die| die.face);
        // The same throw always lies the same way, and no two dice alike.
        let scatter = (scene.throws * 7 + index * 11) % 9;
        let choice = face.zip(picking);
        let keepable = choice.filter(|(face, picking)| picking.can_keep(*face));
        view!(ThrownDie {
            piece: die.map(|die| die.id),
            tilt: format!("{}deg", 4 * scatter as i32 - 16),
            die: face.map(pieces::die),
            face: face.filter(|_| picking.is_none()).map(usize::from),
            is_picking: choice.is_some(),
            label: choice.map(|(face, _)| words::keep_die(lang, face)),
            is_picked: choice.map(|(_, picking)| picking.is_picked(index)),
            shortcut: keepable.map(|_| PICK_KEYS[index]),
            keep: keepable.map(|(_, picking)| picking.toggle(index)),
        })
        .key(scene.throws * Dice::MOST + index)
    };
    view!(GreedFelt {
        is_stale: scene.is_stale,
        is_bust: matches!(scene.moment, Some(Event::Bust { .. })),
        tray_label: words::tray(lang),
        tray: scene
            .tray
            .iter()
            .map(|group| tray_group(lang, group).key(group.dice.first().map_or(0, |die| die.id))),
        columns: (if scene.thrown.len() > 4 {
            scene.thrown.len().div_ceil(2)
        } else {
            scene.thrown.len()
        })
        .to_string(),
        thrown: scene.thrown.iter().enumerate().map(die),
        stamp: stamp(voice, scene)
    })
}

fn stamp<A>(voice: &Voice, scene: &Scene) -> Option<View<A>> {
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
    Some(view!(Stamp { kind, text }).key(key))
}
