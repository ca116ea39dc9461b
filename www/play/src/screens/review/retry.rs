//! One choice from a game, to be made again. Nothing is thrown or dealt: only the choice is judged.

use push_your_luck::{Game, Grade, Move, Referee};
use solver::{Advice, Reply, Request};
use ui::{Lang, Route, View, view};

use super::answers::Answers;
use super::choices::grade_name;
use super::whose::Whose;
use crate::board::{Computers, Picked, Prompt, Scene, log};
use crate::context::{Context, Destination, Screen};
use crate::options::{Choice, CoachMode};
use crate::pieces::figures;
use crate::sound::Sound;
use crate::words::{coach as coach_words, review as words};
use crate::{coach, packed, records};

pub struct Retry {
    position: Game,
    whose: Whose,
    answers: Answers,
    computers: Computers,
    picked: Picked,
    advice: Option<Advice>,
    /// What the latest try cost, until other dice are picked.
    cost: Option<f64>,
    is_tried: bool,
}

#[derive(Clone)]
pub enum RetryAction {
    Pick(Picked),
    Play(Vec<Move>),
    Done,
}

impl Retry {
    pub(super) fn new(position: Game, whose: Whose, answers: Answers) -> Self {
        let computers = Computers::new(position.referee());
        Self {
            position,
            whose,
            answers,
            computers,
            picked: Picked::default(),
            advice: None,
            cost: None,
            is_tried: false,
        }
    }

    fn scene(&self) -> Scene {
        Scene::of(&self.position)
    }

    fn prompt(&self) -> Prompt<'_> {
        Prompt {
            referee: self.position.referee(),
            picked: self.picked,
            is_open: self.advice.is_some(),
        }
    }

    /// A keep is judged together with the roll or bank that follows it.
    fn cost_of(&self, moves: &[Move]) -> Option<f64> {
        let mut options = &self.advice.as_ref()?.options;
        let (best, mut worth) = (options.first()?.worth, None);
        for played in moves {
            let played = played.sorted().to_string();
            let option = options.iter().find(|option| option.played == played)?;
            (worth, options) = (Some(option.worth), &option.then);
        }
        Some(best - worth?)
    }

    fn judgement(&self, lang: Lang, cost: f64) -> String {
        match Grade::of(self.position.id(), cost) {
            Grade::Best => words::found_it(lang).into(),
            grade => words::not_yet(
                lang,
                grade_name(lang, grade),
                &figures::cost(self.position.id(), cost),
            ),
        }
    }
}

impl Destination for Retry {
    const NAME: &str = "retry";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let position = records::read(route.argument(0)?).ok()?;
        let prompt =
            Prompt { referee: position.referee(), picked: Picked::default(), is_open: true };
        let whose = Whose::recall(&position, cx);
        (prompt.is_choice() && cx.help_is_open())
            .then(|| Self::new(position, whose, Answers::default()))
    }
}

impl Screen for Retry {
    type Action = RetryAction;

    fn title(&self, cx: &Context) -> String {
        words::retry(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME).with(packed::pack(self.position.record())))
    }

    fn referee(&self) -> Option<&Referee> {
        Some(self.position.referee())
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.ask(Request::Advice(self.position.record().clone()));
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Advice(advice) => {
                self.advice = Some(advice);
                let voice = self.whose.voice(cx.lang, &self.position);
                cx.announce(log::recap(&voice, &self.scene(), self.position.events()));
                self.prompt().announce(&voice, cx);
            }
            _ => cx.back(),
        }
    }

    fn update(&mut self, action: RetryAction, cx: &mut Context) {
        match action {
            RetryAction::Pick(picked) => {
                (self.picked, self.cost) = (picked, None);
                let voice = self.whose.voice(cx.lang, &self.position);
                self.prompt().announce_picked(&voice, &self.scene(), cx);
            }
            RetryAction::Play(moves) => {
                self.cost = self.cost_of(&moves);
                if let (Some(cost), Some(advice)) = (self.cost, &self.advice) {
                    self.is_tried = true;
                    self.answers.note_try(self.position.moves().len());
                    let is_best = Grade::of(self.position.id(), cost) == Grade::Best;
                    cx.play(if is_best { Sound::Gain } else { Sound::Loss }, 0, true);
                    cx.announce(self.judgement(cx.lang, cost));
                    let calculator = self.computers.calculator();
                    cx.announce(coach::reason(
                        cx.lang,
                        self.position.referee(),
                        calculator,
                        advice,
                    ));
                }
            }
            RetryAction::Done => cx.back(),
        }
    }

    fn view(&self, cx: &Context) -> View<RetryAction> {
        let (lang, prompt) = (cx.lang, self.prompt());
        let voice = self.whose.voice(lang, &self.position);

        let calculator = self.computers.calculator();
        let hint = self.advice.as_ref().filter(|_| self.is_tried);
        view!(Retry {
            game: self.position.id().id(),
            coached: hint.map(|_| CoachMode::Hints.id()),
            is_full: prompt.is_full(),
            coach_label: coach_words::coach(lang),
            board: self.scene().view(&voice, prompt.picking(RetryAction::Pick).as_ref(), None),
            coach: hint
                .map(|advice| coach::hint(lang, prompt, calculator, advice).map(RetryAction::Pick)),
            asked: self
                .cost
                .map(|cost| self.judgement(lang, cost))
                .or_else(|| prompt.question(&voice)),
            done_label: words::done(lang),
            done: self.is_tried.then_some(RetryAction::Done),
            buttons: prompt.buttons(lang).map(RetryAction::Play)
        })
    }
}
