//! How those at the table take what happens: their faces, and now and then a remark.

use push_your_luck::{Computer, Player};
use ui::{Lang, View, view};

use crate::pieces::{self, Character, Mood};
use crate::words::remarks as words;

/// How many pieces of news pass between two remarks, at the least.
const QUIET_FOR: usize = 3;

pub struct Audience {
    cast: Vec<Character>,
    moods: Vec<Mood>,
    remark: Option<Remark>,
    news_count: usize,
    may_speak_at: usize,
}

#[derive(Clone, Copy)]
struct Remark {
    seat: usize,
    cue: Cue,
    /// Picks one of the lines for the cue.
    number: usize,
}

/// In the order of each character's lines.
#[derive(Clone, Copy)]
enum Cue {
    OwnLoss,
    OwnGain,
    PersonsLoss,
    Won,
    Lost,
}

impl Audience {
    /// The dealer, if there is one, has the seat after the last player's.
    pub fn new(players: &[Player], has_dealer: bool) -> Self {
        let mut cast = Vec::from_iter(players.iter().map(|player| player.computer.into()));
        cast.extend(has_dealer.then_some(Character::Dealer));
        let moods = vec![Mood::Calm; cast.len()];
        Self { cast, moods, remark: None, news_count: 0, may_speak_at: 0 }
    }

    /// `seat` is about to learn its luck. All watch a person, and only its owner a computer.
    pub fn watch(&mut self, seat: usize) {
        if self.cast[seat] == Character::Person {
            self.moods.fill(Mood::Watching);
            self.remark = None;
        }
        self.moods[seat] = Mood::Watching;
    }

    pub fn relax(&mut self) {
        for mood in self.moods.iter_mut().filter(|mood| **mood == Mood::Watching) {
            *mood = Mood::Calm;
        }
    }

    pub fn start_afresh(&mut self) {
        self.moods.fill(Mood::Calm);
        self.remark = None;
    }

    pub fn show_mood(&mut self, seat: usize, mood: Mood) {
        self.moods[seat] = mood;
    }

    /// Only what `is_notable` may get a remark.
    pub fn see_gain(&mut self, seat: usize, is_notable: bool) {
        self.moods[seat] = Mood::Pleased;
        self.consider(is_notable.then_some(seat), Cue::OwnGain);
    }

    pub fn see_loss(&mut self, seat: usize, is_notable: bool) {
        self.moods[seat] = Mood::Hurt;
        if self.cast[seat] != Character::Person {
            return self.consider(is_notable.then_some(seat), Cue::OwnLoss);
        }
        for rival in self.rivals() {
            self.moods[rival] = Mood::Gloating;
        }
        self.consider(self.some_rival().filter(|_| is_notable), Cue::PersonsLoss);
    }

    pub fn see_win(&mut self, winner: usize) {
        self.moods.fill(Mood::Hurt);
        self.moods[winner] = Mood::Pleased;
        self.may_speak_at = 0;
        self.remark = None;
        match self.cast[winner] {
            Character::Person => self.consider(self.some_rival(), Cue::Lost),
            _ => self.consider(Some(winner), Cue::Won),
        }
    }

    fn rivals(&self) -> Vec<usize> {
        (0..self.cast.len()).filter(|&seat| self.cast[seat] != Character::Person).collect()
    }

    fn some_rival(&self) -> Option<usize> {
        let rivals = self.rivals();
        rivals.get(self.news_count.checked_rem(rivals.len())?).copied()
    }

    fn consider(&mut self, speaker: Option<usize>, cue: Cue) {
        self.news_count += 1;
        let speaker = speaker.filter(|&seat| self.cast[seat] != Character::Person);
        if let Some(seat) = speaker.filter(|_| self.news_count >= self.may_speak_at) {
            self.remark = Some(Remark { seat, cue, number: self.news_count });
            self.may_speak_at = self.news_count + QUIET_FOR;
        }
    }

    pub fn face<A>(&self, seat: usize) -> View<A> {
        pieces::face_in(self.cast[seat], self.moods[seat])
    }

    pub fn remark<A>(&self, lang: Lang) -> Option<View<A>> {
        let Remark { seat, cue, number } = self.remark?;
        let lines = Vec::from_iter(lines(lang, self.cast[seat], cue));
        let face = pieces::face_in(self.cast[seat], Mood::Calm);
        let line = lines[number / 2 % lines.len()];
        Some(view!(Remark { seat, face, line }).key(number))
    }
}

/// A character's words have a row for each cue, with its lines between bars.
fn lines(lang: Lang, character: Character, cue: Cue) -> impl Iterator<Item = &'static str> {
    let script = match character {
        Character::Computer(Computer::Reckless) => words::reckless(lang),
        Character::Computer(Computer::Timid) => words::timid(lang),
        Character::Computer(Computer::Steady) => words::steady(lang),
        Character::Computer(Computer::Calculator) => words::calculator(lang),
        Character::Computer(_) => words::master(lang),
        Character::Dealer | Character::Person => words::dealer(lang),
    };
    script.split('\n').nth(cue as usize).unwrap_or_default().split('|').map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_short_lines_of_its_own_for_every_cue() {
        let cast = Computer::ALL.iter().map(|&it| Character::Computer(it));
        let mut said = Vec::new();
        for (character, lang) in
            cast.chain([Character::Dealer]).flat_map(|it| Lang::ALL.map(|lang| (it, lang)))
        {
            for cue in [Cue::OwnLoss, Cue::OwnGain, Cue::PersonsLoss, Cue::Won, Cue::Lost] {
                for line in lines(lang, character, cue) {
                    assert!((2..=36).contains(&line.chars().count()), "{character:?}: {line}");
                    assert!(!said.contains(&line), "{character:?} repeats {line}");
                    said.push(line);
                }
            }
        }
    }
}
