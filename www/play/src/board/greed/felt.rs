//! The turn as it stands: its points, the dice set aside, and the tray that dice are thrown into.

use push_your_luck::greed::{Event, Points};
use ui::{Action, Lang, View, view};

use super::ceremony::Ceremony;
use super::layout::{Die, Group};
use super::scene::Stage;
use super::{Picking, Scene, sheet};
use crate::board::Voice;
use crate::pieces;
use crate::words::greed as words;

/// Under the left hand, while the right is on 1 and 0.
const PICK_KEYS: [&str; 8] = ["A", "S", "D", "F", "G", "H", "J", "K"];

pub fn felt<A: Action>(voice: &Voice, scene: &Scene, picking: Option<&Picking<A>>) -> View<A> {
    let (lang, layout) = (voice.lang, &scene.layout);
    let stage = match (&scene.stage, scene.moment) {
        (Stage::InAir { is_tense: true }, _) => "tense",
        (Stage::InAir { .. }, _) => "air",
        (Stage::Stale, _) => "stale",
        (_, Some(Event::Bust { .. } | Event::Penalty { .. })) => "bust",
        (Stage::Landed, _) => "landed",
        (Stage::Counting(_), _) => "counting",
        (Stage::Counted, _) => "counted",
    };
    let has_burst = scene.ceremony() >= Ceremony::Event;
    view!(GreedFelt {
        stage,
        ceremony: scene.ceremony() as usize,
        is_brisk: scene.is_computers_turn(),
        turn_points: turn_points(lang, scene, picking).key(scene.turns),
        is_picking: picking.is_some(),
        aside_label: words::tray(lang),
        aside: layout.aside.iter().map(|group| group_view(lang, group)),
        columns: columns(scene),
        count: layout.thrown.len(),
        thrown: (0..scene.rules.dice()).map(|place| thrown_die(lang, scene, picking, place)),
        burst: has_burst.then(|| pieces::burst().key(layout.throws)),
        stamp: stamp(lang, scene)
    })
}

fn turn_points<A>(lang: Lang, scene: &Scene, picking: Option<&Picking<A>>) -> View<A> {
    let worth = picking.and_then(Picking::worth);
    let points = scene.counted + worth.unwrap_or(Points::ZERO);
    let is_banked = scene.bank.is_some_and(|bank| bank.turn == scene.turns);
    let total = scene.now.sheet.line(scene.now.seat).total;
    let label = match sheet::still_needed(scene, total + points) {
        _ if is_banked => words::this_turn(lang).into(),
        None => words::enough(lang).into(),
        Some(needed) if scene.now.to_beat.is_some() => words::needs_more(lang, needed),
        _ if scene.has_just_entered => words::stamp_in(lang).into(),
        _ => words::this_turn(lang).into(),
    };
    view!(TurnPoints {
        is_zero: points == Points::ZERO,
        is_much: scene.is_much(points),
        is_banked,
        is_news: label != words::this_turn(lang),
        label,
        piece: (!is_banked).then(|| format!("turn-{}", scene.turns)),
        points: pieces::odometer(points.to_string()),
        worth: worth.filter(|&worth| worth < points).map(|worth| format!("+{worth}"))
    })
}

fn group_view<A>(lang: Lang, Group { combination, dice }: &Group) -> View<A> {
    let die = |die: &Die| view!(KeptDie { piece: die.id, die: pieces::die(die.face) }).key(die.id);
    let label = pieces::faces_aloud(lang, &combination.dice());
    view!(TrayGroup {
        dice: view!(Dice { label, dice: dice.iter().map(die) }),
        points: combination.points.to_string()
    })
    .key(dice.first().map_or(0, |die| die.id))
}

/// The tray is two rows of cells, with one die to a cell, so that no two touch.
fn columns(scene: &Scene) -> usize {
    scene.rules.dice().div_ceil(2).max(3)
}

/// A number under `range` that looks random. It depends on no face, and a throw always lies the
/// same way.
fn scatter(throw: usize, salt: usize, range: usize) -> usize {
    let mixed = ((throw * 64 + salt) as u32).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize % range
}

/// The cells that a throw fills, from left to right.
fn cells(scene: &Scene) -> Vec<usize> {
    let mut cells = Vec::from_iter(0..2 * columns(scene));
    while cells.len() > scene.layout.thrown.len() {
        cells.remove(scatter(scene.layout.throws, 40 + cells.len(), cells.len()));
    }
    cells
}

/// A die that is out of the tray is only hidden, since making six cubes would hold up each throw.
fn thrown_die<A: Action>(
    lang: Lang,
    scene: &Scene,
    picking: Option<&Picking<A>>,
    place: usize,
) -> View<A> {
    let (die, throw) = (scene.layout.thrown.get(place).copied().flatten(), scene.layout.throws);
    let face = die.map(|die| die.face);
    let choice = face.zip(picking);
    let keepable = choice.filter(|(face, picking)| picking.can_keep(*face));
    let is_told = picking.is_none() && !matches!(scene.stage, Stage::InAir { .. });
    let cell = cells(scene).get(place).copied().unwrap_or_default();
    view!(ThrownDie {
        place,
        column: cell / 2,
        row: (cell + throw) % 2,
        across: scatter(throw, place, 11),
        down: scatter(throw, 10 + place, 11),
        tilt: scatter(throw, 20 + place, 11),
        is_lit: scene.layout.lit.has(place),
        piece: die.map(|die| die.id),
        is_lying: die.is_some(),
        is_last: place + 1 == scene.layout.thrown.len(),
        cube: pieces::cube(face.unwrap_or(1)),
        face: face.filter(|_| is_told).map(usize::from),
        is_picking: choice.is_some(),
        is_keepable: choice.map(|_| keepable.is_some()),
        label: choice.map(|(face, _)| words::keep_die(lang, face)),
        is_picked: choice.map(|(_, picking)| picking.is_picked(place)),
        shortcut: keepable.map(|_| PICK_KEYS[place]),
        keep: keepable.map(|(_, picking)| picking.touch(place)),
    })
}

fn stamp<A>(lang: Lang, scene: &Scene) -> Option<View<A>> {
    let feat = scene.feat.map(|feat| feat.name(lang));
    let (key, kind, text) = match scene.moment {
        Some(Event::Bust { .. }) => (0, "loss", words::stamp_bust(lang).into()),
        Some(Event::MissedEntry { .. }) => {
            (1, "plain", words::stamp_missed(lang, scene.rules.entry_points()))
        }
        Some(Event::UnderLeastBank { .. }) => {
            (1, "plain", words::stamp_under(lang, scene.rules.least_bank()))
        }
        Some(Event::Penalty { points, .. }) => (5, "loss", words::stamp_penalty(lang, points)),
        Some(Event::FinalRound { .. }) => (2, "gain", words::stamp_final_round(lang).into()),
        Some(Event::Scored { dice_left: 0, .. }) if scene.ceremony() < Ceremony::Event => {
            (3, "gain", words::stamp_all_scored(lang).into())
        }
        Some(Event::Scored { .. }) if scene.ceremony() < Ceremony::Event => {
            (3, "gain", words::stamp_hot_dice(lang).into())
        }
        _ => (4, "gain", feat?),
    };
    Some(view!(Stamp { kind, text }).key(key))
}
