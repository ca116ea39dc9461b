use push_your_luck::Player;
use push_your_luck::greed::{Combination, Dice, Event, Keep, Referee, Rules, Snapshot};

use super::Picked;
use crate::board::Beat;
use crate::sound::Sound;

pub struct Scene {
    pub(super) rules: Rules,
    pub(super) players: Vec<Player>,
    /// The scores after the latest event shown.
    pub(super) now: Snapshot,
    /// The latest throw, which lies there until the next. `None` marks a die that was set aside.
    pub(super) thrown: Vec<Option<Die>>,
    pub(super) throws: usize,
    pub(super) tray: Vec<Group>,
    picked: Picked,
    /// The dice on the table belong to a turn that has ended.
    pub(super) is_stale: bool,
    /// The event that the table is marking, until the next throw.
    pub(super) moment: Option<Event>,
}

#[derive(Clone, Copy)]
pub(super) struct Die {
    /// Stays the same when the die goes from the throw to the tray.
    pub id: usize,
    pub face: u8,
}

/// Dice in the tray that score together.
pub(super) struct Group {
    pub combination: Combination,
    pub dice: Vec<Die>,
}

impl Scene {
    pub fn new(referee: &Referee) -> Self {
        Self {
            rules: referee.rules().clone(),
            players: referee.players().to_vec(),
            now: referee.snapshot(),
            thrown: Vec::new(),
            throws: 0,
            tray: Vec::new(),
            is_stale: false,
            moment: None,
            picked: Picked::default(),
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.now.winner.is_none() && self.players[self.now.seat].computer.is_some()
    }

    pub fn note_picked(&mut self, picked: Picked) {
        self.picked = picked;
    }

    pub fn show(&mut self, event: Event, now: Snapshot) -> Beat {
        self.now = now;
        // A person's own turn is told more slowly than one that they only watch.
        let is_watched = self.is_computers_turn();
        let ms = |watched, own| if is_watched { watched } else { own };
        let beat = match event {
            Event::TurnStarted { .. } => {
                self.is_stale = true;
                self.moment = None;
                return Beat::silent(if is_watched { 100 } else { 0 });
            }
            Event::Thrown { dice, .. } => {
                self.lay(dice);
                return Beat::new(ms(500, 600), Sound::Dice);
            }
            Event::Scored { keep, dice_left, .. } => {
                self.set_aside(keep);
                if dice_left == self.rules.dice() {
                    self.moment = Some(event);
                }
                return Beat::silent(ms(400, if dice_left == 0 { 600 } else { 200 }));
            }
            Event::MissedEntry { .. } => {
                // The tray shows how the throw came to its points.
                let lying: Vec<u8> = self.thrown.iter().flatten().map(|die| die.face).collect();
                self.set_aside(Dice::new(&lying).unwrap_or_default().score(&self.rules));
                Beat::silent(ms(700, 1300))
            }
            Event::Entered { .. } => Beat::new(ms(400, 600), Sound::Entry),
            Event::Bust { .. } => Beat::new(ms(800, 1300), Sound::Loss),
            Event::Banked { .. } => Beat::new(ms(550, 800), Sound::Gain),
            Event::FinalRound { .. } => Beat::new(1500, Sound::Special),
            Event::Won { .. } => Beat::new(900, Sound::Win),
            _ => return Beat::default(),
        };
        self.moment = Some(event);
        beat
    }

    fn lay(&mut self, dice: Dice) {
        if dice.len() == self.rules.dice() {
            self.tray.clear();
        }
        self.throws += 1;
        let die = |(place, &face)| Some(Die { id: self.throws * Dice::MOST + place, face });
        self.thrown = dice.faces().iter().enumerate().map(die).collect();
        self.picked = Picked::default();
        self.is_stale = false;
        self.moment = None;
    }

    fn set_aside(&mut self, keep: Keep) {
        for combination in self.rules.split(&keep.dice).unwrap_or_default() {
            let dice = combination.dice();
            let dice = dice.faces().iter().filter_map(|&face| self.take_die(face)).collect();
            self.tray.push(Group { combination, dice });
        }
    }

    /// Takes a die that shows `face` from the throw, and a picked one if it can.
    fn take_die(&mut self, face: u8) -> Option<Die> {
        let shows_face = |&place: &usize| self.thrown[place].is_some_and(|die| die.face == face);
        let mut places = (0..self.thrown.len()).filter(shows_face);
        let picked = places.clone().find(|&place| self.picked.has(place));
        let place = picked.or(places.next())?;
        self.thrown[place].take()
    }
}
