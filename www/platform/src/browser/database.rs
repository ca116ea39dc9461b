//! IndexedDB, through www/js/database.js.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use crate::database::{Database, Event, Request};
use crate::json;

#[wasm_bindgen]
extern "C" {
    type Connection;

    #[wasm_bindgen(js_namespace = glue, js_name = openDatabase)]
    fn open_database(owns_page: bool) -> Connection;

    #[wasm_bindgen(method)]
    fn send(this: &Connection, ticket: u32, request: &JsValue);

    #[wasm_bindgen(method, js_name = nextEvent)]
    fn next_event(this: &Connection) -> JsValue;

    #[wasm_bindgen(method)]
    fn listen(this: &Connection, listener: &Closure<dyn Fn()>);

    #[wasm_bindgen(method, js_name = askToPersist)]
    fn ask_to_persist(this: &Connection);
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
}

/// Dropping it ends the events. Writes that were sent still finish.
pub struct IndexedDb {
    connection: Connection,
    listener: Cell<Option<Closure<dyn Fn()>>>,
}

impl IndexedDb {
    pub fn open(owns_page: bool) -> Self {
        Self { connection: open_database(owns_page), listener: Cell::default() }
    }
}

impl Database for IndexedDb {
    fn send(&self, ticket: u32, request: Request) {
        self.connection.send(ticket, &json::to_js(&request));
    }

    fn next_event(&self) -> Option<Event> {
        serde_wasm_bindgen::from_value(self.connection.next_event()).unwrap_or_default()
    }

    fn listen(&self, listener: Box<dyn Fn()>) {
        let listener = Closure::wrap(listener);
        self.connection.listen(&listener);
        self.listener.set(Some(listener));
    }

    fn ask_to_persist(&self) {
        self.connection.ask_to_persist();
    }
}

impl Drop for IndexedDb {
    fn drop(&mut self) {
        self.connection.close();
    }
}
