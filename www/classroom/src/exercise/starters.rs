//! Programs that read the input, and leave the game to be written.

use play::context::Context;
use push_your_luck::GameId;

use super::task::PLAIN_BYTES;

#[derive(Clone, Copy)]
pub struct Starter {
    pub language: &'static str,
    pub name: &'static str,
    text: &'static str,
}

macro_rules! starters {
    ($($language:literal: $name:literal),*) => {
        [$(Starter { language: $language, name: $name, text: include_str!(concat!("../../starters/", $name)) }),*]
    };
}

impl Starter {
    pub fn of(game: GameId) -> [Self; 4] {
        match game {
            GameId::Greed => {
                starters!("C": "greed.c", "C++": "greed.cpp", "Java": "Greed.java", "Python": "greed.py")
            }
            GameId::TenAndHalf => {
                starters!("C": "ten_and_half.c", "C++": "ten_and_half.cpp", "Java": "TenAndHalf.java", "Python": "ten_and_half.py")
            }
        }
    }

    pub fn save(self, cx: &mut Context) {
        cx.download_text(self.name.into(), PLAIN_BYTES, self.text.into());
    }
}
