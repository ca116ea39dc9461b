//! The four kinds of slot, and the values that each takes.

use std::marker::PhantomData;
use std::rc::Rc;

use crate::{Action, AnyAction, Control, Value, View};

/// A slot's value. It is one pointer wide, and the functions that make it are never inlined, since
/// filling slots is much of the wasm.
pub struct Slot<Kind>(pub Box<Value>, PhantomData<Kind>);

/// Takes text, a count or a flag.
pub struct Text;

/// Takes a view, or any list of views.
pub struct Children<A>(A);

/// A button's slot, which takes an action.
pub struct Press<A>(A);

/// A field's slot, which takes a function from the field's text to an action.
pub struct Edit<A>(A);

/// Leaves out text or children. `None` does the same, and also disables a control.
#[derive(Clone, Copy)]
pub struct Empty;

#[diagnostic::on_unimplemented(message = "`{Self}` cannot fill a slot of the kind `{Kind}`")]
pub trait Fill<Kind> {
    fn fill(self) -> Slot<Kind>;
}

impl<Kind> Slot<Kind> {
    #[inline(never)]
    fn new(value: Value) -> Self {
        Self(Box::new(value), PhantomData)
    }
}

impl Fill<Text> for String {
    #[inline(never)]
    fn fill(self) -> Slot<Text> {
        Slot::new(Value::Text(self))
    }
}

impl Fill<Text> for &str {
    #[inline(never)]
    fn fill(self) -> Slot<Text> {
        String::from(self).fill()
    }
}

impl Fill<Text> for &String {
    #[inline(never)]
    fn fill(self) -> Slot<Text> {
        self.as_str().fill()
    }
}

impl Fill<Text> for usize {
    #[inline(never)]
    fn fill(self) -> Slot<Text> {
        self.to_string().fill()
    }
}

impl Fill<Text> for bool {
    #[inline(never)]
    fn fill(self) -> Slot<Text> {
        Slot::new(Value::Flag(self))
    }
}

impl Fill<Text> for Empty {
    #[inline(never)]
    fn fill(self) -> Slot<Text> {
        Slot::new(Value::Empty)
    }
}

impl<T: Fill<Text>> Fill<Text> for Option<T> {
    #[inline(never)]
    fn fill(self) -> Slot<Text> {
        self.map_or_else(|| Slot::new(Value::Empty), T::fill)
    }
}

impl<A, Views: IntoIterator<Item = View<A>>> Fill<Children<A>> for Views {
    #[inline(never)]
    fn fill(self) -> Slot<Children<A>> {
        let mut nodes = Vec::new();
        // `collect` would add much more code for each type of iterator.
        for view in self {
            view.push_onto(&mut nodes);
        }
        Slot::new(Value::Children(nodes))
    }
}

impl<A> Fill<Children<A>> for Empty {
    #[inline(never)]
    fn fill(self) -> Slot<Children<A>> {
        Slot::new(Value::Empty)
    }
}

impl<A: Action> Fill<Press<A>> for A {
    #[inline(never)]
    fn fill(self) -> Slot<Press<A>> {
        Slot::new(Value::Control(Control::Press(AnyAction::new(self))))
    }
}

impl<A: Action> Fill<Press<A>> for Option<A> {
    #[inline(never)]
    fn fill(self) -> Slot<Press<A>> {
        self.map_or_else(|| Slot::new(Value::Empty), Fill::fill)
    }
}

impl<A: Action, F: Fn(String) -> A + 'static> Fill<Edit<A>> for F {
    #[inline(never)]
    fn fill(self) -> Slot<Edit<A>> {
        let edit = Rc::new(move |text| AnyAction::new(self(text)));
        Slot::new(Value::Control(Control::Edit(edit)))
    }
}

impl<A: Action, F: Fn(String) -> A + 'static> Fill<Edit<A>> for Option<F> {
    #[inline(never)]
    fn fill(self) -> Slot<Edit<A>> {
        self.map_or_else(|| Slot::new(Value::Empty), Fill::fill)
    }
}
