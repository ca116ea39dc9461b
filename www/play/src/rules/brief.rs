use push_your_luck::greed::{EntryRule, Points, Rules};
use ui::Lang;

use crate::words::rules_page as words;

/// The referee's opening: Greed's rules in three lines.
pub fn in_brief(lang: Lang, rules: &Rules) -> [String; 3] {
    let entry = match (rules.entry_points(), rules.entry_rule()) {
        (Points::ZERO, _) if rules.choose_keep() => words::brief_choose(lang).into(),
        (Points::ZERO, _) => words::brief_no_entry(lang).into(),
        (entry, EntryRule::Turn) => words::brief_entry_turn(lang, entry),
        (entry, _) => words::brief_entry_throw(lang, entry),
    };
    let goal = match (rules.final_round(), rules.goal() > rules.target()) {
        (true, _) => words::brief_final_round(lang, rules.goal()),
        (false, true) => words::brief_exceed(lang, rules.target()),
        (false, false) => words::brief_reach(lang, rules.target()),
    };
    // Without entry points, the first line has said it.
    let must_say_pick = rules.choose_keep() && rules.entry_points() > Points::ZERO;
    let mut risk = Vec::from_iter(must_say_pick.then(|| words::brief_pick(lang).to_string()));
    risk.push(match rules.least_bank() {
        Points::ZERO => words::brief_risk(lang).into(),
        least => words::brief_least_bank(lang, least),
    });
    risk.extend(rules.must_throw_hot_dice().then(|| words::brief_must_throw(lang).into()));
    risk.extend(
        (rules.bust_penalty() > Points::ZERO)
            .then(|| words::brief_penalty(lang, rules.bust_penalty())),
    );
    [entry, lang.sentences(&risk), goal]
}
