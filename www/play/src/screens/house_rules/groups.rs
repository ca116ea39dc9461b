//! The order of the editor's fields: what families change most comes first.

use push_your_luck::GameId;
use ui::Lang;

use crate::words::house_rules as words;

type Group = (fn(Lang) -> &'static str, &'static str);

/// Each heading with its keys, of either game.
const GROUPS: [Group; 3] = [
    (
        words::group_game,
        "target entryPoints keep hotDice finalRound leastBank bustPenalty \
         dealer dealerDrawsTo ties holeCard jokers",
    ),
    (
        words::group_scoring,
        "one five triples moreOfAKind flatKinds straight threePairs fourAndPair twoTriples \
         fullHouse lowRun highRun sixOnes noScore",
    ),
    (
        words::group_special,
        "specialHands tenAndHalfPays fiveSmallPays heavenlyKingPays fiveFacesPays",
    ),
];

/// Each heading, with the places of its keys in the rule book. Any other key is a finer point.
pub fn of(lang: Lang, game: GameId) -> Vec<(&'static str, Vec<usize>)> {
    let keys = game.rule_book().keys;
    let place = |name| keys.iter().position(|key| key.name == name);
    let mut groups = Vec::from_iter(GROUPS.map(|(heading, names)| {
        (heading(lang), Vec::from_iter(names.split(' ').filter_map(place)))
    }));
    let rest = (0..keys.len()).filter(|key| groups.iter().all(|(_, keys)| !keys.contains(key)));
    groups.push((words::group_details(lang), rest.collect()));
    groups.retain(|(_, keys)| !keys.is_empty());
    groups
}
