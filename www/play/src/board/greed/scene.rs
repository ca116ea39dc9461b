use push_your_luck::Player;
use push_your_luck::greed::{Combination, Dice, Event, Keep, Points, Referee, Rules};

use crate::board::Beat;
use crate::sound::Sound;

pub struct Scene {
    pub(super) rules: Rules,
    pub(super) players: Vec<Player>,
    /// Each seat's total, once it is in.
    pub(super) totals: Vec<Option<Points>>,
    pub(super) seat: usize,
    pub(super) turn_points: Points,
    /// The latest throw, which lies there until the next. `None` marks a die that was set aside.
    pub(super) thrown: Vec<Option<u8>>,
    pub(super) throws: usize,
    pub(super) tray: Vec<Combination>,
    /// The dice on the table belong to a turn that has ended.
    pub(super) is_stale: bool,
    /// The event that the table is marking, until the next throw.
    pub(super) moment: Option<Event>,
    pub(super) to_beat: Option<Points>,
    pub(super) is_over: bool,
}

impl Scene {
    pub fn new(referee: &Referee) -> Self {
        let start = (referee.rules().entry_points() == Points::ZERO).then_some(Points::ZERO);
        Self {
            rules: referee.rules().clone(),
            players: referee.players().to_vec(),
            totals: vec![start; referee.players().len()],
            seat: 0,
            turn_points: Points::ZERO,
            thrown: Vec::new(),
            throws: 0,
            tray: Vec::new(),
            is_stale: false,
            moment: None,
            to_beat: None,
            is_over: false,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over && self.players[self.seat].computer.is_some()
    }

    pub fn apply(&mut self, event: Event) -> Beat {
        // A person's own turn is told more slowly than one that they only watch.
        let is_watched = self.is_computers_turn();
        let ms = |watched, own| if is_watched { watched } else { own };
        let beat = match event {
            Event::TurnStarted { seat, to_beat } => {
                (self.seat, self.to_beat, self.is_stale, self.moment) = (seat, to_beat, true, None);
                self.turn_points = Points::ZERO;
                return Beat::silent(if self.is_computers_turn() { 100 } else { 0 });
            }
            Event::Thrown { dice, .. } => {
                self.lay(dice);
                return Beat::new(ms(500, 600), Sound::Dice);
            }
            Event::Scored { keep, turn_points, dice_left, .. } => {
                self.set_aside(keep);
                self.turn_points = turn_points;
                if dice_left == self.rules.dice() {
                    self.moment = Some(event);
                }
                return Beat::silent(ms(400, if dice_left == 0 { 600 } else { 200 }));
            }
            Event::MissedEntry { .. } => {
                // The tray shows how the throw came to its points.
                let lying: Vec<u8> = self.thrown.iter().flatten().copied().collect();
                self.set_aside(Dice::new(&lying).unwrap_or_default().score(&self.rules));
                Beat::silent(ms(700, 1300))
            }
            Event::Entered { seat } => {
                self.totals[seat] = Some(Points::ZERO);
                Beat::new(ms(400, 600), Sound::Entry)
            }
            Event::Bust { .. } => {
                self.turn_points = Points::ZERO;
                Beat::new(ms(800, 1300), Sound::Loss)
            }
            Event::Banked { seat, total, .. } => {
                (self.totals[seat], self.turn_points) = (Some(total), Points::ZERO);
                Beat::new(ms(550, 800), Sound::Gain)
            }
            Event::FinalRound { .. } => Beat::new(1500, Sound::Special),
            Event::Won { seat, .. } => {
                (self.seat, self.is_over) = (seat, true);
                Beat::new(900, Sound::Win)
            }
            _ => return Beat::default(),
        };
        self.moment = Some(event);
        beat
    }

    fn lay(&mut self, dice: Dice) {
        if dice.len() == self.rules.dice() {
            self.tray.clear();
        }
        self.thrown = dice.faces().iter().copied().map(Some).collect();
        self.throws += 1;
        (self.is_stale, self.moment) = (false, None);
    }

    fn set_aside(&mut self, keep: Keep) {
        for &face in keep.dice.faces() {
            if let Some(die) = self.thrown.iter_mut().find(|die| **die == Some(face)) {
                *die = None;
            }
        }
        self.tray.extend(self.rules.split(&keep.dice).unwrap_or_default());
    }
}
