use push_your_luck::Player;
use ui::Lang;

use super::{computer_name, cut_to};
use crate::words::pieces as words;

/// What to call each seat, so that no two read the same.
pub struct Names {
    names: Vec<String>,
    people: usize,
    you: Option<usize>,
}

impl Names {
    /// The only person at a table is "You", unless they gave a name.
    pub fn new(lang: Lang, players: &[Player]) -> Self {
        Self::with(lang, players, true)
    }

    /// For a game that someone else may have played, where nobody is "You".
    pub fn of_others(lang: Lang, players: &[Player]) -> Self {
        Self::with(lang, players, false)
    }

    fn with(lang: Lang, players: &[Player], is_own: bool) -> Self {
        let people = players.iter().filter(|player| player.computer.is_none()).count();
        let is_you = |player: &Player| {
            is_own && people == 1 && player.computer.is_none() && is_blank(&player.name)
        };
        let plain = |(player, id): (&Player, usize)| match player.computer {
            _ if is_you(player) => words::you(lang).to_string(),
            _ if !is_blank(&player.name) => player.name.trim().to_string(),
            Some(computer) => computer_name(lang, computer).to_string(),
            None => words::player(lang, id),
        };
        let mut names: Vec<String> = players.iter().zip(1..).map(plain).collect();
        // A second pass is for someone who typed what the first one made, such as "Ann #2".
        for _ in 0..2 {
            let before = names.clone();
            for (name, id) in names.iter_mut().zip(1..) {
                if before
                    .iter()
                    .filter(|other| other.split_whitespace().eq(name.split_whitespace()))
                    .count()
                    > 1
                {
                    *name = format!("{name} #{id}");
                }
            }
        }
        Self { names, people, you: players.iter().position(is_you) }
    }

    /// Everyone at a table, in a row.
    pub fn list(lang: Lang, players: &[Player]) -> String {
        Self::new(lang, players).in_a_row(lang)
    }

    pub fn in_a_row(&self, lang: Lang) -> String {
        lang.list(&(0..self.names.len()).map(|seat| self.of(seat)).collect::<Vec<_>>())
    }

    /// For an element of its own.
    pub fn label(&self, seat: usize) -> &str {
        &self.names[seat]
    }

    /// For the middle of a sentence: short, and unable to turn the words around it.
    pub fn of(&self, seat: usize) -> String {
        let cut_short = |name: &str| cut_to(name, 20);
        let mut name = cut_short(&self.names[seat]);
        if self.names.iter().filter(|other| cut_short(other) == name).count() > 1 {
            name = format!("{name} #{}", seat + 1);
        }
        let is_right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fb1d}'..='\u{fefc}');
        if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name }
    }

    /// Whether the seat is called "You", which changes the grammar.
    pub fn is_you(&self, seat: usize) -> bool {
        self.you == Some(seat)
    }

    /// `question`, with the name in front when people share the device.
    pub fn ask(&self, lang: Lang, seat: usize, question: &str) -> String {
        if self.people > 1 {
            words::addressed(lang, &self.of(seat), question)
        } else {
            question.into()
        }
    }
}

/// Why a typed name is refused. A blank one is not.
pub fn name_error(lang: Lang, name: &str) -> Option<String> {
    is_too_long(name).then(|| words::long_name(lang, Player::LONGEST_NAME))
}

pub fn is_too_long(name: &str) -> bool {
    name.trim().chars().nth(Player::LONGEST_NAME).is_some()
}

fn is_blank(name: &str) -> bool {
    name.chars().all(|c| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}'))
}
