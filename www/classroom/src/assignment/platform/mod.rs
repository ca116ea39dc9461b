//! What an assignment tells a learning platform, and asks of it, in SCORM 1.2.
//!
//! A platform's "true" proves little. Moodle says it when offline too, and it answers questions
//! from the page's own copy. So a score is known to be recorded only if a later launch brings it.

mod element;
mod interactions;

use platform::Scorm;
use solver::MarkedChoice;

use self::element::Element;
use self::interactions::Interactions;

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const SUSPEND_DATA: &str = "cmi.suspend_data";
/// The standard allows 4096 characters, and a resend adds one.
pub const LONGEST_SUSPEND_DATA: usize = 4095;

/// How the last commit went.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    /// The platform answered "true" while the browser had a network.
    Sent,
    Offline,
    Failed,
    /// A preview, or a finished activity that is opened again. Nothing is written.
    NoCredit,
}

pub struct Platform {
    api: Box<dyn Scorm>,
    pub delivery: Delivery,
    /// The score that came from the platform's server at the launch.
    pub recorded_score: Option<f64>,
    /// The best score since, if it is better than that.
    pub new_score: Option<f64>,
    /// Whether the next commit must also carry what earlier ones were given.
    must_resend: bool,
    /// Whether the launch's values came from the server, not from a copy that we have written to.
    is_fresh: bool,
    status_at_launch: String,
    suspend_data: Option<String>,
    pass_mark: Option<f64>,
    interactions: Interactions,
}

impl Platform {
    /// The platform's own pass mark comes before `pass_mark`, since it may overrule our status.
    pub fn join(api: Box<dyn Scorm>, pass_mark: Option<f64>) -> Self {
        let number = |name| api.get(name).trim().parse::<f64>().ok().filter(|it| it.is_finite());
        let gives_credit = api.get("cmi.core.credit") != "no-credit"
            && !matches!(api.get("cmi.core.lesson_mode").as_str(), "review" | "browse");
        let is_copy = api.has_been_written();
        let status = api.get(STATUS);
        let is_untouched = matches!(status.as_str(), "not attempted" | "browsed" | "");
        // A score of 0 before the end is a platform's way to say that there is none.
        let is_unfinished = is_untouched || status == "incomplete";
        let score = number(SCORE).filter(|&score| score > 0.0 || !is_unfinished);
        let score = score.map(|score| (10.0 * score).round() / 10.0);
        if gives_credit {
            // Left unset, some platforms count a package that was only opened as completed.
            if is_untouched {
                api.set(STATUS, "incomplete");
            }
            // Also once it is completed: otherwise a platform may wipe the score at the next launch.
            api.set("cmi.core.exit", "suspend");
        }
        Self {
            delivery: if gives_credit { Delivery::Sent } else { Delivery::NoCredit },
            recorded_score: score.filter(|_| !is_copy),
            new_score: score.filter(|_| is_copy),
            must_resend: is_copy,
            is_fresh: !is_copy,
            status_at_launch: status,
            suspend_data: None,
            pass_mark: number("cmi.student_data.mastery_score")
                .filter(|&it| it > 0.0)
                .or(pass_mark),
            interactions: Interactions::new(!is_copy),
            api,
        }
    }

    pub fn learner(&self) -> String {
        self.api.get("cmi.core.student_name")
    }

    pub fn pass_mark(&self) -> Option<f64> {
        self.pass_mark
    }

    pub fn gives_credit(&self) -> bool {
        self.delivery != Delivery::NoCredit
    }

    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    pub fn suspended(&self) -> String {
        self.api.get(SUSPEND_DATA)
    }

    /// It goes with the next commit, or when the page closes.
    pub fn suspend(&mut self, data: String) {
        if self.gives_credit() && data.len() <= LONGEST_SUSPEND_DATA {
            self.api.set(SUSPEND_DATA, &data);
            self.suspend_data = Some(data);
        } else {
            self.suspend_data = None;
        }
    }

    /// Lists the choices of attempt `number` with the next commit.
    pub fn add_choices(&mut self, number: u32, choices: &[MarkedChoice]) {
        if self.gives_credit() {
            self.interactions.add(self.api.as_ref(), number, choices);
        }
    }

    /// Makes the next commit carry everything, whatever the platform said of the last.
    pub fn doubt_last_commit(&mut self) {
        self.must_resend = true;
    }

    /// `score` is that of the best attempt that has ended. It never lowers the platform's.
    pub fn commit(&mut self, score: Option<f64>) {
        if !self.gives_credit() {
            return;
        }
        if score > self.new_score && score > self.recorded_score {
            self.new_score = score;
        }
        // Some platforms keep work on the device, so a commit is worth making offline too.
        let is_online = self.api.is_online();
        let is_resend = self.must_resend && is_online;
        let is_accepted = self.send_grade(score, is_resend)
            && self.interactions.send(self.api.as_ref(), is_resend);
        self.delivery = match (is_online && self.api.is_online(), is_accepted) {
            (false, _) => Delivery::Offline,
            (true, false) => Delivery::Failed,
            (true, true) => Delivery::Sent,
        };
        self.must_resend = self.delivery != Delivery::Sent;
    }

    /// Says whether the platform accepted the score, or the progress while there is no score.
    fn send_grade(&self, score: Option<f64>, is_resend: bool) -> bool {
        let progress = self.suspend_data.as_ref().map(|data| Element::text(SUSPEND_DATA, data));
        let mut needed = Vec::new();
        let mut optional = Vec::new();
        // The recorded score is set again if it is ours, since it may be only a placeholder.
        let to_set = self.new_score.or(score.filter(|_| score == self.recorded_score));
        if let Some(score) = to_set {
            optional.push(Element::score("cmi.core.score.min", 0.0));
            optional.push(Element::score("cmi.core.score.max", 100.0));
            needed.push(Element::score(SCORE, score));
        }
        match to_set.or(score.and(self.recorded_score)) {
            Some(best) => {
                needed.push(self.status(best));
                optional.extend(progress);
            }
            None => needed.extend(progress),
        }
        element::commit(self.api.as_ref(), &optional, &needed, is_resend) && !needed.is_empty()
    }

    /// A pass is never taken away.
    fn status(&self, score: f64) -> Element {
        let status = match self.pass_mark {
            _ if self.status_at_launch == "passed" => "passed",
            Some(mark) if score >= mark => "passed",
            Some(_) => "failed",
            None => "completed",
        };
        let is_recorded = self.is_fresh && status == self.status_at_launch;
        Element::word(STATUS, status, if is_recorded { status } else { "incomplete" })
    }
}
