use play::{pieces, rules};
use push_your_luck::keys::Settings;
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
    is_puzzles: bool,
    /// The class's, which tells this week's assignment from last week's.
    pub seed: Option<Seed>,
}

impl Terms {
    pub fn of(game: &Game, graded: Option<usize>, is_puzzles: bool, seed: Option<Seed>) -> Self {
        let seats = game.referee().players().iter().map(|player| player.computer).collect();
        Self {
            game: game.id(),
            rules: game.referee().settings().clone(),
            seats,
            graded,
            is_puzzles,
            seed,
        }
    }

    pub fn has_rules_of(&self, other: &Self) -> bool {
        (self.game, &self.rules, &self.seats, self.graded, self.is_puzzles)
            == (other.game, &other.rules, &other.seats, other.graded, other.is_puzzles)
    }

    pub fn short_seed(&self) -> Option<String> {
        self.seed.as_ref().map(|seed| pieces::shorten(seed.as_str()))
    }

    pub fn describe(&self, lang: Lang) -> String {
        let name = |&computer| pieces::computer_name(lang, computer).to_string();
        let opponents: Vec<String> = self.seats.iter().flatten().map(name).collect();
        let rules = rules::describe(lang, self.game, &self.rules);
        let say = if self.is_puzzles { words::puzzle_count } else { words::choice_count };
        let count = self.graded.map(|graded| say(lang, graded));
        let count = count.unwrap_or_else(|| words::lone_game(lang).into());
        let mut parts = vec![pieces::game_name(lang, self.game).into(), rules];
        parts.extend((!opponents.is_empty() && !self.is_puzzles).then(|| lang.list(&opponents)));
        parts.push(count);
        parts.extend(self.short_seed().map(|seed| words::seed(lang, &seed)));
        parts.join(" · ")
    }
}
