//! The one reader of records, however they arrive: as a file, a link or a link's value.

pub mod unpack;

use push_your_luck::{
    Game, GameId, MoveError, Player, Record, RecordError, SeatingError, SetupError, greed,
    ten_and_half,
};
use ui::{Lang, Phrase};

use self::unpack::Fault;
use crate::files::{self, Document, Format};
use crate::packed::{HAND_IN, REPLAY};
use crate::pieces::shorten;
use crate::rules;
use crate::words::{files as file_words, records as words};

/// Reads a record's JSON, or any text with a replay link or its value in it, and replays it.
pub fn read(text: &str) -> Result<Game, Phrase> {
    if text.len() > files::LARGEST {
        return Err(files::too_large());
    }
    match link_value(text) {
        Some(value) if unpack::mark_of(value) == Some(HAND_IN) => {
            Err(Format::HandIn.belongs_elsewhere())
        }
        Some(value) => {
            let json = unpack::unpack(REPLAY, value).map_err(explain_link)?;
            // Its check digits are right, so it is whole.
            replay(&platform::json::parse(&json).ok_or(Fault::Newer)?)
        }
        None if is_json(text) => replay(&files::read(text, Format::Record, from_document)?),
        None => Err(Phrase::new(words::no_record)),
    }
}

/// The same for a game that stops at a person's choice between two moves or more.
pub fn read_puzzle(text: &str) -> Result<Game, Phrase> {
    let game = read(text)?;
    let referee = game.referee();
    let is_persons =
        referee.chooser().is_some_and(|seat| referee.players()[seat].computer.is_none());
    if is_persons && referee.legal_moves().len() > 1 {
        Ok(game)
    } else {
        Err(Phrase::new(words::no_choice))
    }
}

/// The same for a finished game, which shows its seed.
pub fn read_challenge(text: &str) -> Result<Game, Phrase> {
    let game = read(text)?;
    if game.record().seed.is_some() { Ok(game) } else { Err(Phrase::new(words::no_seed)) }
}

/// Whether [`read`] would take it for a file's text, and so would need the decoder.
pub fn is_json(text: &str) -> bool {
    text.contains('{') && link_value(text).is_none()
}

fn link_value(text: &str) -> Option<&str> {
    // A name in a record may look like a link's value, and chat around a link may hold a brace.
    unpack::find(text).filter(|_| !(text.contains('{') && text.contains("players")))
}

/// Checks a record by playing every move past the referee.
pub fn replay(record: &Record) -> Result<Game, Phrase> {
    Game::replay(record).map_err(|error| Phrase::new(|lang| explain(lang, record, &error)))
}

pub fn from_document(document: &Document) -> Result<Record, Phrase> {
    document.read(Format::Record)
}

/// Names the move at which a link went wrong, where that can be told.
fn explain_link(fault: Fault) -> Phrase {
    match &fault {
        Fault::Cut(json) => Phrase::new(|lang| match json.split_once(r#""moves":["#) {
            Some((_, moves)) => words::cut(lang, moves.split(r#"",""#).count()),
            None => words::cut_before_moves(lang).into(),
        }),
        Fault::Altered(json) => {
            let illegal = platform::json::parse(json).and_then(|record| replay(&record).err());
            let causes = Vec::from_iter([fault.into()].into_iter().chain(illegal));
            let say = |lang| causes.iter().map(move |cause: &Phrase| cause.say(lang).into());
            Phrase::new(|lang| lang.sentences(&Vec::from_iter(say(lang))))
        }
        _ => fault.into(),
    }
}

fn explain(lang: Lang, record: &Record, error: &RecordError) -> String {
    match error {
        RecordError::Version(version) => file_words::other_version(lang, *version),
        RecordError::UnknownGame(game) => words::unknown_game(lang, &shorten(game)),
        RecordError::TooLong => words::too_many_moves(lang, Record::MOST_MOVES),
        RecordError::Setup(SetupError::Rules(error)) => {
            let game = GameId::from_id(&record.game).unwrap_or(GameId::Greed);
            words::bad_rules(lang, &rules::explain_written(lang, game, error))
        }
        RecordError::Setup(SetupError::Seating(error)) => match *error {
            SeatingError::TooFew { least } => words::too_few_players(lang, least),
            SeatingError::TooMany { most } => words::too_many_players(lang, most),
            SeatingError::LongName { id } => words::long_name(lang, id, Player::LONGEST_NAME),
            _ => error.to_string(),
        },
        RecordError::Move { number, text, cause } => {
            words::bad_move(lang, *number, &shorten(text), &explain_move(lang, *cause))
        }
        _ => error.to_string(),
    }
}

pub fn explain_move(lang: Lang, cause: MoveError) -> String {
    use MoveError::{Greed, TenAndHalf};
    use greed::MoveError as Dice;
    use ten_and_half::MoveError as Cards;
    match cause {
        Greed(Dice::OutOfOrder) | TenAndHalf(Cards::OutOfOrder) => words::out_of_order(lang).into(),
        Greed(Dice::GameOver) | TenAndHalf(Cards::GameOver) => words::game_over(lang).into(),
        Greed(Dice::WrongDiceCount(dice)) => words::dice_count(lang, dice),
        Greed(Dice::IllegalKeep) => words::illegal_keep(lang).into(),
        Greed(Dice::UnderEntry(points)) => words::under_entry(lang, points.get()),
        Greed(Dice::UnderLeastBank(points)) => words::under_least_bank(lang, points.get()),
        Greed(Dice::MustThrow) => words::must_throw(lang).into(),
        TenAndHalf(Cards::NotInDeck(_)) => words::not_in_deck(lang).into(),
        _ => words::unreadable_move(lang).into(),
    }
}
