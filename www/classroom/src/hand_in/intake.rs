//! Texts and files on their way into the table. Each piece ends as a row or as a refusal.

use std::collections::VecDeque;

use play::files::{self, OpenedFile};
use play::store::Store;
use ui::Phrase;

use super::read;
use super::refusals::{Refusal, Refusals};
use super::rows::Rows;
use super::source::Source;
use super::split::{self, Piece};
use crate::words::hand_in as words;

/// Rows, and apart from them refusals.
const MOST_ROWS: usize = 2000;
/// In one text.
const MOST_PIECES: usize = 2 * MOST_ROWS;

#[derive(Default)]
pub struct Intake {
    /// With their names. Pasted text has none.
    texts: VecDeque<(Option<String>, Result<String, Phrase>)>,
    /// What is left of the text that is being read.
    pieces: VecDeque<(Source, Piece)>,
}

impl Intake {
    /// Says whether `text` holds anything of ours, readable or not.
    pub fn add_pasted(&mut self, text: &str) -> bool {
        let text =
            if text.len() > files::LARGEST { Err(files::too_large()) } else { Ok(text.into()) };
        let has_pieces = text.as_deref().is_ok_and(|text| split::split(text).next().is_some());
        self.texts.push_back((None, text));
        has_pieces
    }

    pub fn add_files(&mut self, files: Vec<OpenedFile>) {
        self.texts.extend(files.into_iter().map(|file| (Some(file.name), file.text)));
    }

    /// How many pieces and unopened files are waiting.
    pub fn left(&self) -> usize {
        self.texts.len() + self.pieces.len()
    }

    /// What to tell a teacher who leaves the page now.
    pub fn interruption(&self) -> Option<Refusal> {
        let next_file =
            self.texts.front().map(|(file, _)| Source { file: file.clone(), line: None });
        let source = self.pieces.front().map(|(source, _)| source.clone()).or(next_file)?;
        Some(Refusal {
            place: Phrase::new(|lang| source.describe(lang)),
            cause: Phrase::new(|lang| words::interrupted(lang, self.left())),
        })
    }

    /// Reads one piece, and says whether anything was waiting.
    pub fn read_one(&mut self, rows: &mut Rows, refusals: &mut Refusals, store: &Store) -> bool {
        if self.pieces.is_empty() {
            let Some((file, text)) = self.texts.pop_front() else { return false };
            let whole = Source { file, line: None };
            if let Err(cause) = text.and_then(|text| self.split(&text, &whole)) {
                refusals.add(&whole, "", cause);
            }
        }
        let Some((source, piece)) = self.pieces.pop_front() else { return true };
        if rows.len().max(refusals.len()) >= MOST_ROWS {
            self.pieces.clear();
            refusals.add(
                &source,
                &piece.label,
                Phrase::new(|lang| words::too_many(lang, MOST_ROWS)),
            );
            return true;
        }
        match read::read(&piece.kind) {
            Ok(hand_ins) => {
                for hand_in in &hand_ins {
                    let first = rows.add(hand_in, source.clone(), store);
                    // Two lines of one spreadsheet are two students, and neither may vanish.
                    if let Some(line) = first.and_then(|first| first.other_line_in(&source)) {
                        let cause = Phrase::new(|lang| words::same_as_line(lang, line));
                        refusals.add(&source, &piece.label, cause);
                    }
                }
            }
            Err(cause) => refusals.add(&source, &piece.label, cause),
        }
        true
    }

    fn split(&mut self, text: &str, whole: &Source) -> Result<(), Phrase> {
        let pieces: Vec<Piece> = split::split(text).take(MOST_PIECES + 1).collect();
        match pieces.len() {
            0 => return Err(Phrase::new(words::nothing_found)),
            1..=MOST_PIECES => {}
            _ => return Err(Phrase::new(|lang| words::too_many_pieces(lang, MOST_PIECES))),
        }
        let is_alone_in_file = whole.file.is_some() && pieces.len() == 1;
        self.pieces.extend(pieces.into_iter().map(|piece| {
            (Source { line: (!is_alone_in_file).then_some(piece.line), ..whole.clone() }, piece)
        }));
        Ok(())
    }
}
