//! How computer players are introduced. One without an arm shows as master, and a test fails.

use push_your_luck::{Computer, GameId};
use ui::{Lang, View, view};

use crate::games::describe;
use crate::words::pieces as words;

pub fn face<A>(computer: Option<Computer>) -> View<A> {
    let features = match computer {
        Some(Computer::Reckless) => "M10 12l7 4M30 12l-7 4M14 20h0M26 20h0M12 26h16c-2 8-14 8-16 0",
        Some(Computer::Timid) => "M10 15l6-3M30 15l-6-3M14 20h0M26 20h0M13 29q2-3 4.5 0t5 0 4.5 0",
        Some(Computer::Steady) => "M10 18h7M23 18h7M14 27q6 3 12 0",
        Some(Computer::Calculator) => "M8 14h10v8H8zM22 14h10v8H22zM18 17h4M16 29h9",
        Some(_) => "M9 18q4-5 8 0M23 18q4-5 8 0M10 23q4 5 10 1 6 4 10-1M17 31l3 5 3-5",
        None => "M14 17v1M26 17v1M13 25q7 7 14 0",
    };
    view!(Face { who: computer.map_or("person", Computer::id), features })
}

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
    let star = "l3 7 7 1-5 5 1 8-6-4-6 4 1-8-5-5 7-1zm22 0";
    let row = |count| format!("M11 0{}", star.repeat(count));
    view!(Stars {
        label: words::stars(lang, stars, most),
        view_box: format!("0 0 {} 22", 22 * most),
        most: row(most),
        stars: row(stars.into())
    })
}
