//! Every cast between DOM types.

use wasm_bindgen::JsCast;
use web_sys::{
    DocumentFragment, Element, Event, HtmlElement, HtmlInputElement, HtmlTemplateElement,
    KeyboardEvent, MouseEvent, Node, NodeList, PointerEvent,
};

/// SVG elements have the `style` and `focus` that this is used for, too.
pub fn html(element: &Element) -> &HtmlElement {
    element.unchecked_ref()
}

/// `<select>` and `<textarea>` have the `value` that this is used for, too.
pub fn field(element: &Element) -> &HtmlInputElement {
    element.unchecked_ref()
}

pub fn element(node: Node) -> Element {
    node.unchecked_into()
}

pub fn elements(list: NodeList) -> impl DoubleEndedIterator<Item = Element> {
    (0..list.length()).filter_map(move |index| list.get(index)).map(element)
}

pub fn template_content(template: &Element) -> DocumentFragment {
    template.unchecked_ref::<HtmlTemplateElement>().content()
}

pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn key_event(event: &Event) -> Option<&KeyboardEvent> {
    event.dyn_ref()
}

pub fn mouse_event(event: &Event) -> Option<&MouseEvent> {
    event.dyn_ref()
}

/// A click can be a `PointerEvent` too, so this goes by the event's name.
pub fn pointer_down(event: &Event) -> Option<&PointerEvent> {
    (event.type_() == "pointerdown").then(|| event.unchecked_ref())
}
