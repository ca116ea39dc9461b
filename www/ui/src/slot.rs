//! The four kinds of slot, and the values that each takes.

use std::marker::PhantomData;
use std::rc::Rc;

use crate::{Action, AnyAction, Control, Value, View};

/// Takes text, a count or a flag.
pub struct Text(pub Value);

/// Takes a view, or any list of views.
pub struct Children<A>(pub Value, PhantomData<A>);

/// A button's slot, which takes an action.
pub struct Press<A>(pub Value, PhantomData<A>);

/// A field's slot, which takes a function from the field's text to an action.
pub struct Edit<A>(pub Value, PhantomData<A>);

/// Leaves out text or children. `None` does the same, and also disables a control.
#[derive(Clone, Copy)]
pub struct Empty;

#[diagnostic::on_unimplemented(message = "`{Self}` cannot fill a slot of the kind `{Slot}`")]
pub trait Fill<Slot> {
    fn fill(self) -> Slot;
}

impl Fill<Text> for String {
    fn fill(self) -> Text {
        Text(Value::Text(self))
    }
}

impl Fill<Text> for &str {
    // One copy of this serves hundreds of slots.
    #[inline(never)]
    fn fill(self) -> Text {
        self.to_string().fill()
    }
}

impl Fill<Text> for &String {
    fn fill(self) -> Text {
        self.as_str().fill()
    }
}

impl Fill<Text> for usize {
    fn fill(self) -> Text {
        self.to_string().fill()
    }
}

impl Fill<Text> for bool {
    fn fill(self) -> Text {
        Text(Value::Flag(self))
    }
}

impl<T: Fill<Text>> Fill<Text> for Option<T> {
    fn fill(self) -> Text {
        self.map_or(Text(Value::Empty), T::fill)
    }
}

impl Fill<Text> for Empty {
    fn fill(self) -> Text {
        Text(Value::Empty)
    }
}

impl<A, Views: IntoIterator<Item = View<A>>> Fill<Children<A>> for Views {
    fn fill(self) -> Children<A> {
        let mut nodes = Vec::new();
        // `collect` would add much more code for each type of iterator.
        for view in self {
            nodes.push(view.into_node());
        }
        Children(Value::Children(nodes), PhantomData)
    }
}

impl<A> Fill<Children<A>> for Empty {
    fn fill(self) -> Children<A> {
        Children(Value::Empty, PhantomData)
    }
}

impl<A: Action> Fill<Press<A>> for A {
    fn fill(self) -> Press<A> {
        Press(Value::Control(Control::Press(AnyAction::new(self))), PhantomData)
    }
}

impl<A: Action> Fill<Press<A>> for Option<A> {
    fn fill(self) -> Press<A> {
        self.map_or(Press(Value::Empty, PhantomData), Fill::fill)
    }
}

impl<A: Action, F: Fn(String) -> A + 'static> Fill<Edit<A>> for F {
    fn fill(self) -> Edit<A> {
        let edit = Rc::new(move |text| AnyAction::new(self(text)));
        Edit(Value::Control(Control::Edit(edit)), PhantomData)
    }
}

impl<A: Action, F: Fn(String) -> A + 'static> Fill<Edit<A>> for Option<F> {
    fn fill(self) -> Edit<A> {
        self.map_or(Edit(Value::Empty, PhantomData), Fill::fill)
    }
}
