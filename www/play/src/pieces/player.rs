//! How computer players are introduced. One without an arm shows as master, and a test fails.

use push_your_luck::{Computer, GameId};
use ui::{Lang, View, view};

use crate::games::describe;
use crate::words::pieces as words;

pub fn computer_name(lang: Lang, computer: Computer) -> &'static str {
    match computer {
        Computer::Reckless => words::reckless(lang),
        Computer::Timid => words::timid(lang),
        Computer::Steady => words::steady(lang),
        Computer::Calculator => words::calculator(lang),
        _ => words::master(lang),
    }
}

pub fn thinking(lang: Lang, game: GameId, computer: Computer) -> &'static str {
    let style = (describe(game).computer_style)(computer);
    style(lang)
}

pub fn stars<A>(lang: Lang, game: GameId, computer: Computer) -> View<A> {
    let (stars, most) = (computer.stars(game), Computer::ALL.len());
    star_row(&words::stars(lang, stars, most), stars.into(), most)
}

pub fn star_row<A>(label: &str, stars: usize, most: usize) -> View<A> {
    let star = "l3 7 7 1-5 5 1 8-6-4-6 4 1-8-5-5 7-1zm22 0";
    let row = |count| format!("M11 0{}", star.repeat(count));
    view!(Stars {
        label,
        view_box: format!("0 0 {} 22", 22 * most),
        most: row(most),
        stars: row(stars)
    })
}
