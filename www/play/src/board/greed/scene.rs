//! Tells each event in steps: the dice fly, land, light up and are counted out.

use push_your_luck::Player;
use push_your_luck::greed::{Combination, Dice, Event, Points, Referee, Rules, Snapshot};

use super::Picked;
use super::ceremony::{Ceremony, Feat};
use super::layout::Layout;
use crate::board::{Audience, Beat};
use crate::sound::Sound;

pub struct Scene {
    pub(super) rules: Rules,
    pub(super) players: Vec<Player>,
    /// The scores after the latest event shown.
    pub(super) now: Snapshot,
    pub(super) layout: Layout,
    pub(super) audience: Audience,
    pub(super) stage: Stage,
    /// The turn points as far as they have been counted out.
    pub(super) counted: Points,
    pub(super) turns: usize,
    pub(super) feat: Option<Feat>,
    pub(super) has_just_entered: bool,
    /// The event that the table is marking, until the next throw.
    pub(super) moment: Option<Event>,
    /// The latest bank, with the turn that made it. It is still flying when the next turn starts.
    pub(super) bank: Option<Bank>,
    picked: Option<Picked>,
}

#[derive(Clone, Copy)]
pub(super) struct Bank {
    pub seat: usize,
    pub points: Points,
    pub turn: usize,
}

#[derive(PartialEq)]
pub(super) enum Stage {
    /// With much at stake, the last die takes longer.
    InAir {
        is_tense: bool,
    },
    Landed,
    /// Holds the combinations that are still to be set aside, the next one last.
    Counting(Vec<Combination>),
    Counted,
    /// The dice on the table belong to a turn that has ended.
    Stale,
}

impl Scene {
    pub fn new(referee: &Referee) -> Self {
        Self {
            rules: referee.rules().clone(),
            players: referee.players().to_vec(),
            now: referee.snapshot(),
            layout: Layout::default(),
            audience: Audience::new(referee.players(), false),
            stage: Stage::Stale,
            counted: Points::ZERO,
            turns: 0,
            feat: None,
            has_just_entered: false,
            moment: None,
            bank: None,
            picked: None,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.now.winner.is_none() && self.players[self.now.seat].computer.is_some()
    }

    pub fn note_picked(&mut self, picked: Picked) {
        self.picked = (self.stage == Stage::Landed).then_some(picked);
    }

    /// Whether `points` are a good part of what a game takes.
    pub(super) fn is_much(&self, points: Points) -> bool {
        points.get() >= (self.rules.target().get() / 6).min(1000)
    }

    /// A person's own turn is told more slowly than one that they only watch.
    fn ms(&self, watched: u32, own: u32) -> u32 {
        if self.is_computers_turn() { watched } else { own }
    }

    /// The next step on the way to `event`, or `None` once it is time to tell it.
    pub fn lead_up_to(&mut self, event: Event) -> Option<Beat> {
        let is_counted_out = !self.is_computers_turn() && self.picked.is_none();
        match (event, &self.stage) {
            (Event::Thrown { .. }, Stage::InAir { .. }) => None,
            (Event::Thrown { dice, .. }, _) => Some(self.throw(dice)),
            (Event::Scored { keep, .. }, Stage::Landed) => Some(self.light(keep.dice)),
            (Event::MissedEntry { .. }, Stage::Landed) => {
                Some(self.light(self.layout.lying().score(&self.rules).dice))
            }
            (Event::Scored { .. }, Stage::Counting(left)) if is_counted_out && left.len() > 1 => {
                self.count_one();
                Some(Beat::new(170, Sound::Tick(self.layout.aside.len())))
            }
            _ => None,
        }
    }

    pub fn show(&mut self, event: Event, now: Snapshot) -> Beat {
        self.now = now;
        let beat = match event {
            Event::TurnStarted { .. } => return self.start_turn(),
            Event::Thrown { .. } => {
                self.stage = Stage::Landed;
                self.audience.relax();
                return Beat::default();
            }
            Event::Entered { .. } => {
                self.has_just_entered = true;
                return Beat::default();
            }
            Event::Scored { keep, dice_left, .. } => {
                self.moment = (dice_left % self.rules.dice() == 0).then_some(event);
                return self.score(keep.dice, dice_left);
            }
            Event::MissedEntry { .. } | Event::UnderLeastBank { .. } => {
                self.count_all();
                Beat::silent(self.ms(260, 650))
            }
            Event::Bust { seat, lost } => {
                self.stage = Stage::Counted;
                self.audience.see_loss(seat, lost.get() >= 300);
                let ms = if self.is_much(lost) { self.ms(600, 1100) } else { self.ms(380, 650) };
                Beat::new(ms, Sound::Loss)
            }
            Event::Banked { seat, points, .. } => {
                self.bank = Some(Bank { seat, points, turn: self.turns });
                self.audience.see_gain(seat, self.is_much(points));
                Beat::new(self.ms(260, 420), Sound::Gain)
            }
            Event::Penalty { points: Points::ZERO, .. } => return Beat::default(),
            Event::Penalty { seat, .. } => {
                self.audience.see_loss(seat, true);
                Beat::new(self.ms(700, 1100), Sound::Loss)
            }
            Event::FinalRound { .. } => Beat::new(1300, Sound::Special),
            Event::Won { seat, .. } => {
                self.audience.see_win(seat);
                let is_person = self.players[seat].computer.is_none();
                return Beat::new(500, if is_person { Sound::Win } else { Sound::Loss });
            }
            _ => return Beat::default(),
        };
        self.moment = Some(event);
        beat
    }

    fn start_turn(&mut self) -> Beat {
        self.stage = Stage::Stale;
        self.turns += 1;
        self.counted = Points::ZERO;
        self.layout.aside.clear();
        (self.moment, self.feat, self.has_just_entered) = (None, None, false);
        Beat::default()
    }

    fn throw(&mut self, dice: Dice) -> Beat {
        if dice.len() == self.rules.dice() {
            self.layout.aside.clear();
        }
        self.layout.lay(dice);
        self.audience.watch(self.now.seat);
        (self.moment, self.feat, self.has_just_entered) = (None, None, false);
        self.picked = None;
        let is_tense = !self.is_computers_turn() && self.is_much(self.counted);
        self.stage = Stage::InAir { is_tense };
        Beat::new(if is_tense { 1300 } else { self.ms(300, 700) }, Sound::Dice(dice.len()))
    }

    fn light(&mut self, kept: Dice) -> Beat {
        let mut combinations = self.rules.split(&kept).unwrap_or_default();
        combinations.reverse();
        self.stage = Stage::Counting(combinations);
        self.feat = Feat::of(&self.rules, &kept);
        let lying = self.layout.lying();
        let picked = self.picked.filter(|picked| picked.are(&lying, &kept));
        self.layout.lit = picked.unwrap_or_else(|| Picked::of(&lying, &kept));
        Beat::silent(match self.ceremony() {
            Ceremony::Marvel => 1700,
            _ if picked.is_some() => 0,
            Ceremony::Event => self.ms(300, 500),
            _ => self.ms(90, 160),
        })
        .with(match self.ceremony() {
            Ceremony::Tick => None,
            Ceremony::Triple => Some(Sound::Combination),
            Ceremony::Event => Some(Sound::Special),
            Ceremony::Marvel => Some(Sound::Win),
        })
    }

    fn score(&mut self, kept: Dice, dice_left: usize) -> Beat {
        self.count_all();
        // A person who has a choice to make need not wait for the dice to arrive.
        let ms = match (dice_left, self.picked) {
            (0, _) => self.ms(250, 750),
            (_, None) => self.ms(150, 0),
            _ => self.ms(150, 320),
        };
        let is_heard = self.feat.is_none() || kept.len() > 3;
        Beat::silent(ms).with(is_heard.then_some(Sound::Tick(self.layout.aside.len())))
    }

    fn count_one(&mut self) -> bool {
        let Stage::Counting(left) = &mut self.stage else { return false };
        let Some(combination) = left.pop() else { return false };
        self.counted += combination.points;
        self.layout.set_aside(combination);
        true
    }

    fn count_all(&mut self) {
        while self.count_one() {}
        self.stage = Stage::Counted;
    }

    pub(super) fn ceremony(&self) -> Ceremony {
        self.feat.map(Feat::ceremony).unwrap_or_default()
    }
}
