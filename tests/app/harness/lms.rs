//! A learning platform that behaves as Moodle's SCORM 1.2 runtime does:
//!
//! - It counts a value as sent before the request goes, and sends only values that have changed.
//! - It answers questions from the page's own copy.
//! - It answers "true" to a commit that could not leave the device.
//! - It opens a finished attempt for review, without credit, and stores what is written even then.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use platform::Scorm;

type Values = BTreeMap<String, String>;

const STATUS: &str = "cmi.core.lesson_status";
const ROWS: &str = "cmi.interactions.";
/// PHP's usual limit. It drops the rest of a request's fields.
const MOST_FIELDS: usize = 1000;

/// What becomes of a request.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Network {
    #[default]
    Up,
    /// The server answers 503.
    Busy,
    Offline,
    /// Nothing arrives, yet the browser believes that it is online.
    Dead,
}

#[derive(Clone, Default)]
pub struct Lms(Rc<State>);

#[derive(Default)]
struct State {
    server: RefCell<Values>,
    page: RefCell<Option<Page>>,
    network: Cell<Network>,
    planned: RefCell<VecDeque<Network>>,
    commits: Cell<usize>,
    sets: Cell<usize>,
}

/// The platform's own page, around our frame.
struct Page {
    values: Values,
    sent: Values,
    has_been_written: bool,
}

impl Lms {
    /// `values` are on the server. A mode or a credit among them holds for every launch.
    pub fn with(values: &[(&str, &str)]) -> Self {
        let lms = Self::default();
        lms.0
            .server
            .borrow_mut()
            .extend(values.iter().map(|&(name, value)| (name.into(), value.into())));
        lms
    }

    /// What the server has.
    pub fn get(&self, name: &str) -> String {
        self.0.server.borrow().get(name).cloned().unwrap_or_default()
    }

    /// A field of every row of interactions that the server has.
    pub fn column(&self, field: &str) -> Vec<String> {
        let cell = |index| self.get(&format!("{ROWS}{index}.{field}"));
        (0..row_count(&self.0.server.borrow())).map(cell).collect()
    }

    pub fn set_network(&self, network: Network) {
        self.0.network.set(network);
    }

    /// The next requests meet these, one each.
    pub fn plan_requests(&self, networks: &[Network]) {
        self.0.planned.replace(networks.iter().copied().collect());
    }

    pub fn commits(&self) -> usize {
        self.0.commits.get()
    }

    pub fn sets(&self) -> usize {
        self.0.sets.get()
    }

    /// Closes the platform's page without a last commit. Until then, a reload is of our frame alone.
    pub fn leave(&self) {
        self.0.page.take();
    }

    /// As when a teacher deletes the attempt.
    pub fn reset(&self) {
        self.leave();
        self.0.server.take();
    }

    pub(crate) fn launch(&self) -> Self {
        self.0.page.borrow_mut().get_or_insert_with(|| {
            let mut values = self.0.server.borrow().clone();
            let is_finished = ["completed", "passed", "failed"].contains(&&*self.get(STATUS));
            let (mode, credit) =
                if is_finished { ("review", "no-credit") } else { ("normal", "credit") };
            for (name, value) in [
                (STATUS, "not attempted"),
                ("cmi.core.lesson_mode", mode),
                ("cmi.core.credit", credit),
            ] {
                values.entry(name.into()).or_insert(value.into());
            }
            Page { sent: values.clone(), values, has_been_written: false }
        });
        self.clone()
    }

    fn on_page<T>(&self, act: impl FnOnce(&mut Page) -> T) -> T {
        act(self.0.page.borrow_mut().as_mut().expect("the platform's page is closed"))
    }
}

fn row_count(values: &Values) -> usize {
    (0..).take_while(|index| values.contains_key(&format!("{ROWS}{index}.id"))).count()
}

impl Scorm for Lms {
    fn get(&self, name: &str) -> String {
        self.on_page(|page| match name {
            "cmi.interactions._count" => row_count(&page.values).to_string(),
            _ => page.values.get(name).cloned().unwrap_or_default(),
        })
    }

    /// What the standard forbids fails the test.
    fn set(&self, name: &str, value: &str) -> bool {
        self.0.sets.set(self.sets() + 1);
        assert!(value.len() <= if name == "cmi.suspend_data" { 4096 } else { 255 }, "{name}");
        self.on_page(|page| {
            if let Some((index, _)) = name.strip_prefix(ROWS).and_then(|it| it.split_once('.')) {
                let before = index.parse::<usize>().unwrap().checked_sub(1);
                let has_row = |index| page.values.contains_key(&format!("{ROWS}{index}.id"));
                assert!(before.is_none_or(has_row), "{name} leaves a gap");
            }
            let mut value = value.to_string();
            if name.starts_with("cmi.core.score.") {
                // Moodle keeps a number, so `52.10` is no change from `52.1`.
                let score: f64 = value.parse().unwrap();
                assert!((0.0..=100.0).contains(&score), "{name}");
                value = score.to_string();
            }
            page.values.insert(name.into(), value);
            page.has_been_written = true;
        });
        true
    }

    fn commit(&self) -> bool {
        self.0.commits.set(self.commits() + 1);
        let changed = self.on_page(|page| {
            let sent = std::mem::replace(&mut page.sent, page.values.clone());
            let is_changed = |(name, value): &(String, String)| sent.get(name) != Some(value);
            Vec::from_iter(page.values.clone().into_iter().filter(is_changed))
        });
        let network = self.0.planned.borrow_mut().pop_front().unwrap_or(self.0.network.get());
        if network == Network::Up {
            self.0.server.borrow_mut().extend(changed.into_iter().take(MOST_FIELDS));
        }
        network != Network::Busy
    }

    fn has_been_written(&self) -> bool {
        self.on_page(|page| page.has_been_written)
    }

    fn is_online(&self) -> bool {
        self.0.network.get() != Network::Offline
    }
}
