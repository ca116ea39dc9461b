use play::words::common;
use play::{pieces, rules};
use push_your_luck::keys::{Settings, Value};
use push_your_luck::{Computer, Game, GameId, Seed};
use ui::Lang;

use crate::words::hand_in as words;

/// What must be equal for two scores to be compared.
#[derive(Clone, PartialEq)]
pub struct Terms {
    game: GameId,
    rules: Settings,
    seats: Vec<Option<Computer>>,
    pub graded: Option<usize>,
    /// The class's, which tells this week's assignment from last week's.
    pub seed: Option<Seed>,
}

impl Terms {
    pub fn of(game: &Game, graded: Option<usize>, seed: Option<Seed>) -> Self {
        let seats = game.referee().players().iter().map(|player| player.computer).collect();
        Self { game: game.id(), rules: game.referee().settings().clone(), seats, graded, seed }
    }

    pub fn has_rules_of(&self, other: &Self) -> bool {
        (self.game, &self.rules, &self.seats, self.graded)
            == (other.game, &other.rules, &other.seats, other.graded)
    }

    pub fn short_seed(&self) -> Option<String> {
        self.seed.as_ref().map(|seed| pieces::shorten(seed.as_str()))
    }

    pub fn describe(&self, lang: Lang) -> String {
        let name = |&computer| pieces::computer_name(lang, computer).to_string();
        let opponents: Vec<String> = self.seats.iter().flatten().map(name).collect();
        let rules = describe_rules(lang, self.game, &self.rules);
        let count = self.graded.map(|graded| words::choice_count(lang, graded));
        let count = count.unwrap_or_else(|| words::lone_game(lang).into());
        let mut parts = vec![pieces::game_name(lang, self.game).into(), rules];
        parts.extend((!opponents.is_empty()).then(|| lang.list(&opponents)));
        parts.push(count);
        parts.extend(self.short_seed().map(|seed| words::seed(lang, &seed)));
        parts.join(" · ")
    }
}

/// A preset's name, else each rule that differs from `standard`, as the editor calls it.
fn describe_rules(lang: Lang, game: GameId, rules: &Settings) -> String {
    if rules.preset().is_some() {
        return rules::name_of(lang, rules).into();
    }
    let standard = game.rule_book().standard();
    let changed = rules.iter().zip(standard.iter()).filter(|((_, own), (_, usual))| own != usual);
    let changes = changed.map(|((key, value), _)| {
        let value = match value {
            Value::Flag(true) => common::on(lang).into(),
            Value::Flag(false) => common::off(lang).into(),
            Value::Number(number) => number.to_string(),
            Value::List(numbers) => Vec::from_iter(numbers.iter().map(f64::to_string)).join("/"),
            Value::Text(name) => rules::choice(lang, key.name, name).into(),
            _ => String::new(),
        };
        words::rule(lang, rules::key_label(lang, key.name), &value)
    });
    lang.list(&Vec::from_iter(changes))
}
