//! A seeded visitor who uses whatever controls a page has.

use std::collections::BTreeMap;

use play::app::Message;
use play::context::Effect;
use play::files::OpenedFile;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ui::Control;

use crate::{Element, Tab};

const MOVES: [&str; 6] = ["roll", "bank", "keep", "hit", "stand", "again"];

/// No English among them, since the screen may quote them.
const TYPED: &str = "| |0|3|8|50|500|５００|1,000|6.5|-1|1e999|4294967250|A K|小明 🎲|<b>";

pub struct Monkey {
    pub tab: Tab,
    pub luck: Xoshiro256PlusPlus,
    /// How often it has used each control, by the screen and the control's `data-action`.
    pub uses: BTreeMap<(&'static str, String), usize>,
    /// What it has saved or copied, to open again wherever files are taken.
    kept: Vec<String>,
}

impl Monkey {
    pub fn new(tab: Tab, seed: u64) -> Self {
        let luck = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { tab, luck, uses: BTreeMap::new(), kept: Vec::new() }
    }

    /// Lets a timer run out or the solver answer, and says whether either was pending.
    pub fn wait(&mut self, solver_steps: usize) -> bool {
        let is_asked = self.tab.request.is_some();
        if (is_asked && self.luck.random_ratio(1, 8)) || !self.tab.tick() {
            self.tab.solve_or_give_up(solver_steps);
            return is_asked;
        }
        true
    }

    /// At a table with nothing pending, there must be a move to make.
    pub fn play(&mut self) {
        let is_move = |name: &str| MOVES.contains(&name) || name == "score";
        self.use_control(|_, name| if is_move(name) { 1.0 } else { 0.0 });
    }

    /// Favours the screen's own controls over the bar's, and those that it has used least.
    pub fn explore(&mut self) {
        if !self.tab.page.all("type=file").is_empty() && self.luck.random_ratio(1, 6) {
            return self.open_file();
        }
        let (screen, uses) = (self.tab.screen(), self.uses.clone());
        self.use_control(|control, name| {
            let times = uses.get(&(screen, name.into())).map_or(1.0, |&times| times as f64 + 1.0);
            (if control.template == "frame" { 0.1 } else { 1.0 }) / times
        });
    }

    fn use_control(&mut self, weight: impl Fn(&Element, &str) -> f64) {
        let mut usable = self.tab.page.all("data-action");
        usable.retain(|element| element.control.is_some());
        let chosen = usable.choose_weighted(&mut self.luck, |it| weight(it, name(it)));
        let Ok(element) = chosen else { panic!("stuck at: {}", self.tab.text()) };
        let action = match &element.control {
            Some(Control::Press(action)) => action.clone(),
            Some(Control::Edit(edit)) => {
                edit(entries(element).choose(&mut self.luck).unwrap().to_string())
            }
            _ => return,
        };
        *self.uses.entry((self.tab.screen(), name(element).into())).or_default() += 1;
        let earlier = self.tab.effects.len();
        self.tab.send(Message::Action(action));
        self.kept.extend(self.tab.effects[earlier..].iter().filter_map(|effect| match effect {
            Effect::Download(file) => String::from_utf8(file.bytes.clone()).ok(),
            Effect::Copy(text) => Some(text.clone()),
            _ => None,
        }));
    }

    fn open_file(&mut self) {
        let text = Ok(self.kept.choose(&mut self.luck).cloned().unwrap_or_default());
        self.tab.send(Message::Files(vec![OpenedFile { name: "文件".into(), text }]));
    }
}

fn name(control: &Element) -> &str {
    control.attribute("data-action").unwrap_or_default()
}

/// What a browser lets a person put in `field`.
fn entries(field: &Element) -> Vec<&str> {
    match (field.tag, field.attribute("type")) {
        ("select", _) => field.all("option").iter().filter_map(|o| o.attribute("value")).collect(),
        (_, Some("checkbox")) => vec!["true", "false"],
        (_, Some("range")) => ["min", "max"].map(|end| field.attribute(end).unwrap_or("0")).into(),
        _ => TYPED.split('|').collect(),
    }
}
