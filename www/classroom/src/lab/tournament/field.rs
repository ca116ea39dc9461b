//! The entries of a tournament, their results so far, and what is to be worked out next.

use std::collections::BTreeMap;

use play::files::OpenedFile;
use push_your_luck::GameId;
use solver::Contender;
use solver::lab::{Answer, Fault, Recipe, Topic};

use super::entry::{Entry, State};

pub const MOST_ENTRIES: usize = 100;
/// For all the tables of choices together.
const MOST_BYTES: usize = 400_000_000;
/// Few enough that progress is smooth, and that stopping loses little.
const DUELS_AT_ONCE: usize = 8;

#[derive(Default)]
pub struct Field {
    pub entries: Vec<Entry>,
    entered: usize,
    /// The IDs of entries that were too slow beside others, and so get a run of their own.
    run_alone: Vec<usize>,
    /// By two IDs, the higher first: that one's chance, unless their game may never finish.
    duels: BTreeMap<(usize, usize), Option<f64>>,
}

/// Entries are given by their places.
enum Task {
    Tabulate(usize),
    Duels(usize, Vec<usize>),
    Hand(usize),
}

impl Field {
    /// Returns the entry's ID.
    pub fn enter(&mut self, file: OpenedFile, game: GameId) -> usize {
        self.entered += 1;
        self.entries.push(Entry::new(self.entered, file, game, &self.entries));
        self.entered
    }

    pub fn remove(&mut self, id: usize) {
        self.entries.retain(|entry| entry.id != id);
        self.duels.retain(|&(first, second), _| first != id && second != id);
    }

    /// Forgets all that depends on the rules.
    pub fn outdate(&mut self) {
        self.duels.clear();
        for entry in self.entries.iter_mut().filter(|entry| entry.recipe.is_some()) {
            (entry.state, entry.hand) = (State::Waiting, None);
        }
    }

    pub fn players(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(|entry| entry.player().is_some())
    }

    pub fn chance(&self, entry: &Entry, against: &Entry) -> Option<f64> {
        match self.duels.get(&(entry.id, against.id)) {
            Some(&chance) => chance,
            None => self.duels.get(&(against.id, entry.id))?.map(|chance| 1.0 - chance),
        }
    }

    /// How many pairs, or at cards how many entries, have a result, and how many will.
    pub fn progress(&self, game: GameId) -> (usize, usize) {
        let players = self.players().count();
        match game {
            GameId::Greed => (self.duels.len(), players * players.saturating_sub(1) / 2),
            GameId::TenAndHalf => (self.players().filter(|it| it.hand.is_some()).count(), players),
        }
    }

    pub fn is_done(&self, game: GameId) -> bool {
        let (done, all) = self.progress(game);
        done == all && !self.entries.iter().any(Entry::is_waiting)
    }

    /// Up to `most` tasks that do not depend on each other.
    fn next(&self, game: GameId, most: usize) -> Vec<Task> {
        let entries = &self.entries;
        let places = |is_wanted: fn(&Entry) -> bool| {
            (0..entries.len()).filter(move |&place| is_wanted(&entries[place]))
        };
        if entries.iter().any(Entry::is_waiting) {
            let (alone, together): (Vec<usize>, Vec<usize>) = places(Entry::is_waiting)
                .partition(|&place| self.run_alone.contains(&entries[place].id));
            let (next, most) = if together.is_empty() { (alone, 1) } else { (together, most) };
            return next.into_iter().map(Task::Tabulate).take(most).collect();
        }
        let players = places(|entry| entry.player().is_some());
        if game == GameId::TenAndHalf {
            let unplayed = players.filter(|&place| entries[place].hand.is_none());
            return unplayed.map(Task::Hand).take(1).collect();
        }
        let unplayed = |first: usize| {
            let is_new =
                |&it: &usize| !self.duels.contains_key(&(entries[first].id, entries[it].id));
            let others = players.clone().take_while(|&other| other < first).filter(is_new);
            let others: Vec<usize> = others.take(DUELS_AT_ONCE).collect();
            (!others.is_empty()).then_some(Task::Duels(first, others))
        };
        players.clone().filter_map(unplayed).take(most).collect()
    }

    pub fn questions(&self, game: GameId, most: usize) -> Vec<Topic> {
        let player = |place: usize| self.entries[place].player().cloned();
        let topic = |task| {
            Some(match task {
                Task::Tabulate(place) => Topic::Tabulate(self.entries[place].recipe.clone()?),
                Task::Duels(first, others) => {
                    Topic::Duels(player(first)?, others.into_iter().filter_map(player).collect())
                }
                Task::Hand(place) => Topic::Hands(vec![player(place)?]),
            })
        };
        self.next(game, most).into_iter().map_while(topic).collect()
    }

    /// Every change asks anew, so the answers are always to the present questions.
    pub fn on_reply(&mut self, answers: Vec<Answer>, game: GameId) {
        let was_shared = answers.len() > 1;
        for (task, answer) in self.next(game, answers.len()).into_iter().zip(answers) {
            match (task, answer) {
                (Task::Tabulate(place), Answer::Strategy(Err(fault)))
                    if was_shared && fault.is_slow() =>
                {
                    self.run_alone.push(self.entries[place].id);
                }
                (Task::Tabulate(place), Answer::Strategy(table)) => self.take_table(place, table),
                (Task::Duels(first, others), Answer::Duels(chances)) => {
                    let pair = |other: usize| (self.entries[first].id, self.entries[other].id);
                    self.duels.extend(others.into_iter().map(pair).zip(chances));
                }
                (Task::Hand(place), Answer::Hands(hands)) => {
                    self.entries[place].hand = hands.first().copied()
                }
                _ => {}
            }
        }
    }

    fn take_table(&mut self, place: usize, table: Result<Contender, Fault>) {
        let tables = self.players().count() + 1;
        self.entries[place].state = match table {
            Ok(Contender::Answers(bytes)) if bytes.len() * tables > MOST_BYTES => State::NoRoom,
            Ok(player) => State::Ready(player),
            Err(fault) => {
                // A page that allows no sandbox takes seconds to say so, and says it of all code.
                let is_code =
                    |it: &&mut Entry| it.is_waiting() && matches!(it.recipe, Some(Recipe::Code(_)));
                for entry in self.entries.iter_mut().filter(is_code).filter(|_| fault.is_blocked())
                {
                    entry.state = State::Broken(fault.clone());
                }
                State::Broken(fault)
            }
        };
    }
}
