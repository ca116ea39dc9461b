use push_your_luck::Referee;
use ui::Lang;

use crate::pieces::Names;

/// What is needed to put a game into words.
pub struct Voice {
    pub lang: Lang,
    pub names: Names,
}

impl Voice {
    pub fn new(lang: Lang, referee: &Referee) -> Self {
        Self { lang, names: Names::new(lang, referee.players()) }
    }
}
