//! The score sheet, and under it the rules in brief, the dice or the ending.

use push_your_luck::greed::{Combination, Dice};
use ui::{Action, Lang, View, view};

use super::{Picking, Scene, felt, sheet};
use crate::board::Voice;
use crate::words::greed as words;
use crate::{pieces, rules};

pub fn board<A: Action>(
    voice: &Voice,
    scene: &Scene,
    picking: Option<&Picking<A>>,
    ending: Option<View<A>>,
) -> View<A> {
    let middle = match ending {
        Some(ending) => ending,
        None if scene.layout.throws == 0 => opening(voice, scene),
        None => felt::felt(voice, scene, picking),
    };
    view!(GreedBoard {
        seats: scene.players.len(),
        is_crowded: scene.players.len() > 4,
        sheet: sheet::sheet(voice, scene),
        middle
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
