//! What an assignment tells a learning platform, and asks of it, in SCORM 1.2.

use platform::Scorm;

use super::format_score;

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const SUSPEND_DATA: &str = "cmi.suspend_data";
const LONGEST_SUSPEND_DATA: usize = 4096;

pub struct Platform(Box<dyn Scorm>);

impl Platform {
    pub fn join(api: Box<dyn Scorm>) -> Self {
        // Left unset, some platforms count a package that was only opened as completed.
        if matches!(api.get(STATUS).as_str(), "not attempted" | "") {
            api.set(STATUS, "incomplete");
        }
        // Also once it is completed: otherwise a platform may wipe the score at the next launch.
        api.set("cmi.core.exit", "suspend");
        Self(api)
    }

    pub fn learner(&self) -> String {
        self.0.get("cmi.core.student_name")
    }

    /// False in a preview, or when a platform reopens a finished activity only to be looked at.
    pub fn gives_credit(&self) -> bool {
        self.0.get("cmi.core.credit") != "no-credit"
    }

    pub fn recorded_score(&self) -> Option<f64> {
        self.0.get(SCORE).trim().parse().ok()
    }

    pub fn suspended(&self) -> String {
        self.0.get(SUSPEND_DATA)
    }

    pub fn suspend(&self, data: &str) -> bool {
        data.len() <= LONGEST_SUSPEND_DATA && self.0.set(SUSPEND_DATA, data)
    }

    /// Never lowers the recorded score, nor takes away a pass.
    pub fn complete(&self, score: f64) -> bool {
        let is_best = self.recorded_score().is_none_or(|recorded| score > recorded);
        let is_scored = !is_best || {
            // These two are optional, so a platform may refuse them.
            self.0.set("cmi.core.score.min", "0");
            self.0.set("cmi.core.score.max", "100");
            self.0.set(SCORE, &format_score(score))
        };
        is_scored && (self.0.get(STATUS) == "passed" || self.0.set(STATUS, "completed"))
    }

    pub fn commit(&self) -> bool {
        self.0.commit()
    }
}
