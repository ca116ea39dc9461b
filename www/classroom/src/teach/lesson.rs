//! What the teacher has picked, and the options that it comes to.

use play::context::{Context, RulesOwner};
use play::options::{
    Choice, CoachMode, LONGEST_HEADING, MOST_ATTEMPTS, Options, Parameters, Switch, Task,
    USUAL_CHOICES,
};
use play::store::Id;
use play::{games, link};
use push_your_luck::keys::Settings;
use push_your_luck::{Computer, Game, GameId, Player, puzzle};
use serde::{Deserialize, Serialize};
use solver::PuzzleQuery;
use ui::{Lang, Phrase};

use crate::assignment;
use crate::hand_in::Terms;
use crate::words::{assignment as assignment_words, teach as words};

/// The rules are not here but in the [`Context`], where the house-rules editor leaves them.
#[derive(Clone)]
pub struct Lesson {
    pub game: GameId,
    pub opponents: Vec<Computer>,
    /// `None` leaves it to each student.
    pub lang: Option<Lang>,
    pub coach: CoachMode,
    pub seed: String,
    pub is_locked: bool,
    pub is_graded: bool,
    pub task: Task,
    pub reports_choices: bool,
    // These four are as typed.
    pub pass: String,
    pub attempts: String,
    pub heading: String,
    pub choices: String,
    /// Tells this assignment from another with the same settings.
    id: String,
}

/// What the tab keeps. The options alone would lose a field that is refused or hidden.
#[derive(Serialize, Deserialize)]
struct Note {
    parameters: Parameters,
    is_graded: bool,
    is_puzzles: bool,
    typed: [String; 5],
}

/// What follows from a lesson, worked out once for each change.
#[derive(Default)]
pub struct Outcome {
    pub parameters: link::Parameters,
    pub errors: Vec<Phrase>,
    /// For an assignment.
    pub terms: Option<Terms>,
    pub games_needed: Option<usize>,
    /// A set like those that the students will get.
    pub trial: Option<PuzzleQuery>,
}

impl Lesson {
    /// As this tab last left it under these options, else as they say.
    pub fn open(cx: &mut Context) -> Self {
        let Some(Note { parameters, is_graded, is_puzzles, typed }) = cx.store.noted(&key(cx))
        else {
            return Self::new(&cx.options, cx);
        };
        let (options, _) = Options::parse(&parameters);
        let task = if is_puzzles { Task::Puzzles } else { Task::Games };
        let mut lesson = Self { is_graded, task, ..Self::new(&options, cx) };
        [lesson.seed, lesson.pass, lesson.attempts, lesson.heading, lesson.choices] = typed;
        if let Some(rules) = options.rules(lesson.game).filter(|rules| rules != lesson.rules(cx)) {
            cx.choose_rules(RulesOwner::Lesson, lesson.game, rules);
        }
        lesson
    }

    pub fn rules<'a>(&self, cx: &'a Context) -> &'a Settings {
        cx.rules_of(RulesOwner::Lesson, self.game)
    }

    pub fn keep(&self, cx: &Context) {
        let typed = [&self.seed, &self.pass, &self.attempts, &self.heading, &self.choices];
        let note = Note {
            parameters: Parameters::from_iter(
                Self { task: Task::Games, ..self.clone() }.parameters(cx),
            ),
            is_graded: self.is_graded,
            is_puzzles: self.task == Task::Puzzles,
            typed: typed.map(String::clone),
        };
        cx.store.note_in_tab(&key(cx), &note);
    }

    fn new(options: &Options, cx: &Context) -> Self {
        let game = options.game.unwrap_or(GameId::Greed);
        Self {
            game,
            opponents: opponents(options, game),
            lang: options.lang,
            coach: options.coach.unwrap_or_default(),
            seed: options.seed.as_ref().map(|seed| seed.as_str().into()).unwrap_or_default(),
            is_locked: options.locked,
            is_graded: options.graded.is_some(),
            // A link to an assignment says which kind it is.
            task: if options.graded.is_some() { options.task } else { Task::Puzzles },
            reports_choices: options.interactions == Switch::On,
            pass: options.pass.map(|pass| pass.to_string()).unwrap_or_default(),
            attempts: options.attempts.map(|most| most.to_string()).unwrap_or_default(),
            heading: options.heading.clone().unwrap_or_default(),
            choices: options.graded.unwrap_or(USUAL_CHOICES).to_string(),
            id: assignment_id(options, cx),
        }
    }

    /// A SCORM package is an assignment even if the lesson is not.
    pub fn as_assignment(&self) -> Self {
        let mut assignment = self.clone();
        assignment.is_graded = true;
        assignment
    }

    pub fn is_puzzles(&self) -> bool {
        self.is_graded && self.task == Task::Puzzles
    }

    pub fn set_game(&mut self, game: GameId) {
        if game != self.game {
            (self.game, self.opponents) = (game, opponents(&Options::default(), game));
        }
    }

    /// The options are checked by the reader that students' pages will use.
    pub fn outcome(&self, cx: &Context) -> Outcome {
        let mut parameters = self.parameters(cx);
        let given = Parameters::from_iter(parameters.clone());
        let (options, refusals) = Options::parse(&given);
        let in_fields: Vec<Phrase> =
            given.iter().filter_map(|it| field_error(it, self.task)).collect();
        let mut errors = if in_fields.is_empty() { refusals } else { in_fields };
        parameters.iter_mut().for_each(|(name, value)| tidy(name, value, &options));

        let computers = self.opponents.iter().copied().map(Player::computer);
        let mut seats = if self.is_puzzles() {
            puzzle::seats(self.game, &self.rules(cx).overrides())
        } else {
            [Player::person("")].into_iter().chain(computers).collect()
        };
        games::fill_seats(self.game, self.rules(cx), &mut seats);
        let table = Game::new(self.game, &self.rules(cx).overrides(), seats).ok();
        let Some((table, graded)) = table.zip(options.graded) else {
            return Outcome { parameters, errors, ..Outcome::default() };
        };
        let (mut games_needed, mut trial) = (None, None);
        if self.is_puzzles() {
            let seed = options.seed.as_ref().map_or("trial", |seed| seed.as_str());
            trial = Some(PuzzleQuery::of_assignment(table.record(), seed, graded));
        } else {
            games_needed = assignment::choices::games_needed(&table, graded);
            errors
                .extend(games_needed.is_none().then(|| Phrase::new(assignment_words::no_choices)));
        }
        let terms = Some(Terms::of(&table, Some(graded), self.is_puzzles(), options.seed));
        Outcome { parameters, errors, terms, games_needed, trial }
    }

    /// Free text is never last, since chat programs add to the end of a link or cut it.
    fn parameters(&self, cx: &Context) -> link::Parameters {
        let ids: Vec<&str> = self.opponents.iter().map(|computer| computer.id()).collect();
        let seed = self.seed.trim();
        let if_graded = |name, typed: &str| {
            (self.is_graded && !typed.trim().is_empty()).then(|| (name, typed.into()))
        };
        let optional = [
            (!ids.is_empty() && !self.is_puzzles()).then(|| ("opponents", ids.join(","))),
            self.lang.map(|lang| ("lang", lang.id().into())),
            (!seed.is_empty()).then(|| ("seed", seed.into())),
            if_graded("heading", &self.heading),
            if_graded("pass", &self.pass),
            if_graded("attempts", &self.attempts),
            if_graded("interactions", if self.reports_choices { "" } else { Switch::Off.id() }),
            (!self.is_graded).then(|| ("coach", self.coach.id().into())),
            (self.is_locked && !self.is_graded).then(|| ("locked", String::new())),
            self.is_puzzles().then(|| ("task", self.task.id().into())),
            self.is_graded.then(|| ("assignment", self.id.clone())),
            self.is_graded.then(|| ("graded", self.choices.clone())),
        ];
        let mut parameters = link::to_game(self.game, self.rules(cx));
        parameters.extend(optional.into_iter().flatten());
        parameters
    }
}

/// Writes a typed value as it was understood, such as `20` for ` ２０ `.
fn tidy(name: &str, value: &mut String, options: &Options) {
    let understood = match name {
        "graded" => options.graded.map(|graded| graded.to_string()),
        "pass" => options.pass.map(|pass| pass.to_string()),
        "attempts" => options.attempts.map(|most| most.to_string()),
        "heading" => options.heading.clone(),
        _ => None,
    };
    if let Some(understood) = understood {
        *value = understood;
    }
}

/// Why a typed option is refused, under the name of its field, which is all that the teacher sees.
fn field_error((name, value): (&str, &str), task: Task) -> Option<Phrase> {
    let error = match name {
        "graded" => Phrase::new(|lang| words::bad_choices(lang, task.most_choices())),
        "pass" => Phrase::new(words::bad_pass),
        "attempts" => Phrase::new(|lang| words::bad_attempts(lang, MOST_ATTEMPTS)),
        "heading" => Phrase::new(|lang| words::long_title(lang, LONGEST_HEADING)),
        "seed" => Phrase::new(words::long_seed),
        _ => return None,
    };
    let (_, refusals) =
        Options::parse(&Parameters::from_iter([(name, value), ("task", task.id())]));
    (!refusals.is_empty()).then_some(error)
}

/// Such as `20260131-5f3a0c`. It lasts for the day, so a tab that is restored next week sets a new one.
fn assignment_id(options: &Options, cx: &Context) -> String {
    let date = cx.store.today().to_string().replace('-', "");
    let todays = options.assignment.clone().filter(|id| id.starts_with(&date));
    todays.unwrap_or_else(|| format!("{date}-{}", &Id::random().to_string()[..6]))
}

fn opponents(options: &Options, game: GameId) -> Vec<Computer> {
    options.seats(game).iter().filter_map(|player| player.computer).collect()
}

fn key(cx: &Context) -> String {
    format!("lesson:{}", cx.options.origin(cx.page()))
}
