use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use platform::Scorm;

type Values = BTreeMap<String, String>;

/// A learning platform that keeps only what was committed, since a page may close without a word.
#[derive(Clone, Default)]
pub struct Lms {
    committed: Rc<RefCell<Values>>,
    pub is_down: Rc<Cell<bool>>,
}

pub struct Launch {
    lms: Lms,
    values: RefCell<Values>,
}

impl Lms {
    pub fn with(values: &[(&str, &str)]) -> Self {
        let fresh = [("cmi.core.lesson_status", "not attempted")];
        let pair = |&(name, value): &(&str, &str)| (name.to_string(), value.to_string());
        let committed = Rc::new(RefCell::new(fresh.iter().chain(values).map(pair).collect()));
        Self { committed, ..Self::default() }
    }

    pub fn get(&self, name: &str) -> String {
        self.committed.borrow().get(name).cloned().unwrap_or_default()
    }

    pub(crate) fn launch(&self) -> Launch {
        Launch { lms: self.clone(), values: (*self.committed).clone() }
    }
}

impl Scorm for Launch {
    fn get(&self, name: &str) -> String {
        self.values.borrow().get(name).cloned().unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) -> bool {
        self.values.borrow_mut().insert(name.into(), value.into());
        true
    }

    fn commit(&self) -> bool {
        if !self.lms.is_down.get() {
            self.lms.committed.replace(self.values.borrow().clone());
        }
        !self.lms.is_down.get()
    }
}
