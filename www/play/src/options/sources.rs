//! Where options come from. The page's own options stay, and a link's start one game.

use push_your_luck::typed;
use serde::Serialize;

use super::{Options, Parameters};

/// What a link may still change when the page's options are locked.
const HARMLESS: [&str; 5] = ["lang", "pace", "view", "replay", "embed"];
/// What our page's footer takes along to the lab, and to the teacher's page.
const FOR_LAB: [&str; 4] = ["lang", "game", "preset", "rules"];
const FOR_TEACHER: [&str; 14] = [
    "lang",
    "game",
    "preset",
    "rules",
    "opponents",
    "coach",
    "seed",
    "locked",
    "graded",
    "task",
    "pass",
    "attempts",
    "heading",
    "interactions",
];

#[derive(Clone, Default)]
pub struct Sources {
    /// The element's attributes, or the settings inside a teacher's copy of the single file.
    pub page: Parameters,
    pub link: Parameters,
}

/// What our own page needs to know to draw its footer.
#[derive(Clone, PartialEq, Serialize)]
pub struct PageLinks {
    pub embed: bool,
    pub graded: bool,
    pub lab: String,
    pub teach: String,
}

impl Sources {
    pub fn page_is_locked(&self) -> bool {
        self.page.has("locked") || self.page.has("graded")
    }

    pub fn in_force(&self) -> Parameters {
        let is_teacher = self.link.get("view").is_some_and(|view| typed::is_name(view, "teach"));
        if self.page_is_locked() && !is_teacher {
            self.page.clone().and(&self.link.only(&HARMLESS))
        } else if ["game", "replay", "challenge", "puzzle"].iter().any(|name| self.link.has(name)) {
            self.page.only(&Options::LIVE).and(&self.link)
        } else {
            self.page.clone().and(&self.link)
        }
    }

    /// Drops all that the link says about a game. Returns whether there was any.
    pub fn spend_link(&mut self) -> bool {
        let lasting = self.link.only(&Options::LIVE).and(&self.link.only(&["embed"]));
        let rest = self.link.without(&Options::NAMES).and(&lasting);
        let has_changed = rest.iter().count() < self.link.iter().count();
        self.link = rest;
        has_changed
    }

    /// Moodle adds `embed=1` to the address of any file that it shows in a frame. So that one is
    /// ours only beside an option that says what to play.
    fn link_asks_to_embed(&self) -> bool {
        let is_bare = self.link.only(&Options::NAMES).without(&Options::LIVE).is_empty();
        self.link.get("embed").is_some_and(|value| value != "1" || !is_bare)
    }

    pub fn page_links(&self) -> PageLinks {
        let options = self.in_force();
        let link = |view, names: &[&str]| {
            format!(
                "?{}",
                Parameters::from_iter([("view", view)]).and(&options.only(names)).to_query()
            )
        };
        PageLinks {
            embed: self.page.has("embed") || self.link_asks_to_embed(),
            graded: options.has("graded"),
            lab: link("lab", &FOR_LAB),
            teach: link("teach", &FOR_TEACHER),
        }
    }
}
