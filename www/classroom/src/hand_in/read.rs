//! Reads one hand-in, and checks its games by playing them past the referee.

use platform::json;
use play::files::{self, Document, Format};
use play::options::Task;
use play::packed::HAND_IN;
use play::records::{self, unpack};
use push_your_luck::{Game, Player, Seed};
use ui::Phrase;

use super::split::Kind;
use crate::assignment::submission::{Answers, File, Link};
use crate::assignment::{MOST_GAMES, STUDENT};
use crate::words::hand_in as words;

pub struct HandIn {
    pub name: String,
    /// `None` for a lone game, which was no assignment.
    pub graded: Option<usize>,
    pub attempt: Option<u32>,
    pub class_seed: Option<Seed>,
    pub seat: usize,
    /// At least one, and all at the same table.
    pub games: Vec<Game>,
    /// If the assignment was puzzles. Its one game is then their table.
    pub answers: Option<Answers>,
}

/// An assignment is one hand-in. A lone game is one for each person at its table.
pub fn read(piece: &Kind) -> Result<Vec<HandIn>, Phrase> {
    match piece {
        Kind::OtherLink => Err(Phrase::new(words::other_link)),
        Kind::NoAnswer => Err(Phrase::new(words::no_answer)),
        Kind::Link(value) if unpack::mark_of(value) == Some(HAND_IN) => Ok(vec![read_link(value)?]),
        Kind::Link(value) => lone_game(records::read(value)?),
        Kind::Json(text) => match Document::parse(text)? {
            file if file.format() == Some(Format::HandIn) => Ok(vec![read_file(&file)?]),
            other => lone_game(records::replay(&records::from_document(&other)?)?),
        },
    }
}

fn read_file(document: &Document) -> Result<HandIn, Phrase> {
    let file: File = document.read(Format::HandIn)?;
    if file.records.len() > MOST_GAMES {
        return Err(Phrase::new(|lang| words::too_many_games(lang, MOST_GAMES)));
    }
    let replay =
        |(record, number)| records::replay(record).map_err(|cause| files::in_game(number, &cause));
    let games = file.records.iter().zip(1..).map(replay).collect::<Result<_, _>>()?;
    assignment(&file.name, file.graded, file.attempt, file.class_seed, games, file.answers)
}

fn read_link(value: &str) -> Result<HandIn, Phrase> {
    let altered = || Phrase::new(play::words::unpack::altered);
    let link: Link = json::parse(&unpack::unpack(HAND_IN, value)?).ok_or_else(altered)?;
    let table = records::replay(&link.table)?;
    let games = match link.answers {
        Some(_) => vec![table],
        None => link.tape.play_back(&table, &Seed::new(&link.seed)).ok_or_else(altered)?,
    };
    let answers = link.answers.map(|moves| Answers { seed: link.seed, moves });
    assignment(&link.name, link.graded, link.attempt, link.class_seed, games, answers)
}

fn assignment(
    name: &str,
    graded: usize,
    attempt: u32,
    class_seed: Option<String>,
    games: Vec<Game>,
    mut answers: Option<Answers>,
) -> Result<HandIn, Phrase> {
    let first = games.first().ok_or_else(|| Phrase::new(words::no_games))?.record();
    let is_same_table =
        |game: &Game| game.record().rules == first.rules && game.record().players == first.players;
    if !games.iter().all(|game| game.record().game == first.game && is_same_table(game)) {
        return Err(Phrase::new(words::mixed_tables));
    }
    games.iter().try_for_each(check_dice)?;
    if first.players[STUDENT].computer.is_some() {
        return Err(Phrase::new(words::no_person));
    }
    let most = if answers.is_some() { Task::Puzzles } else { Task::Games }.most_choices();
    if !(1..=most).contains(&graded) {
        return Err(Phrase::new(|lang| words::bad_count(lang, most)));
    }
    if let Some(Answers { seed, moves }) = &mut answers {
        *seed = platform::text::normalize(seed);
        moves.truncate(graded);
        for (text, number) in moves.iter_mut().zip(1..) {
            let unreadable = |_| Phrase::new(|lang| words::bad_answer(lang, number));
            *text = games[0].read_move(text).map_err(unreadable)?.sorted().to_string();
        }
    }
    let (name, class_seed) = (one_line(name), class_seed.as_deref().map(Seed::new));
    Ok(HandIn {
        name,
        graded: Some(graded),
        attempt: Some(attempt),
        class_seed,
        seat: STUDENT,
        games,
        answers,
    })
}

fn lone_game(game: Game) -> Result<Vec<HandIn>, Phrase> {
    check_dice(&game)?;
    let seats = game.referee().players().iter().enumerate();
    let people = seats.filter(|(_, player)| player.computer.is_none());
    let hand_ins: Vec<HandIn> = people
        .map(|(seat, player)| HandIn {
            name: one_line(&player.name),
            graded: None,
            attempt: None,
            class_seed: None,
            seat,
            games: vec![game.clone()],
            answers: None,
        })
        .collect();
    if hand_ins.is_empty() { Err(Phrase::new(words::no_person)) } else { Ok(hand_ins) }
}

/// Nothing can vouch for throws that a person entered.
fn check_dice(game: &Game) -> Result<(), Phrase> {
    if game.record().real_dice { Err(Phrase::new(words::real_dice)) } else { Ok(()) }
}

/// A file that was edited by hand may hold any name.
fn one_line(name: &str) -> String {
    name.replace(char::is_control, " ").trim().chars().take(Player::LONGEST_NAME).collect()
}
