//! What controls do.

use std::any::Any;
use std::rc::Rc;

/// A value that says what a control does. Each screen has a type of its own.
pub trait Action: Clone + 'static {}

impl<A: Clone + 'static> Action for A {}

/// An action whose type is hidden, so that one renderer serves every screen.
#[derive(Clone)]
pub struct AnyAction(Rc<dyn Any>);

impl AnyAction {
    pub fn new(action: impl Action) -> Self {
        Self(Rc::new(action))
    }

    /// `None` if it is of another type.
    pub fn downcast<A: Action>(&self) -> Option<A> {
        self.0.downcast_ref().cloned()
    }
}

#[derive(Clone)]
pub enum Control {
    Press(AnyAction),
    /// Takes the field's text, or `true` or `false` for a checkbox.
    Edit(Rc<dyn Fn(String) -> AnyAction>),
}

pub(crate) type Convert = Rc<dyn Fn(&AnyAction) -> AnyAction>;

impl Control {
    pub(crate) fn map(&self, convert: &Convert) -> Self {
        match self {
            Self::Press(action) => Self::Press(convert(action)),
            Self::Edit(edit) => {
                let (edit, convert) = (edit.clone(), convert.clone());
                Self::Edit(Rc::new(move |text| convert(&edit(text))))
            }
        }
    }
}
