//! Where the game is hosted, which a teacher's links lead to.

mod address;

use play::context::Context;
use ui::{View, view};

pub use self::address::{Address, AddressError};
use crate::words::teach as words;

const KEY: &str = "hosted-address";

pub struct Hosting {
    typed: String,
}

impl Hosting {
    pub fn open(cx: &Context) -> Self {
        Self { typed: cx.store.read(KEY).unwrap_or_default() }
    }

    pub fn set(&mut self, typed: String, cx: &Context) {
        cx.store.write(KEY, &typed);
        self.typed = typed;
    }

    /// The typed one, else this page's own if a link to it would open with the link's options.
    pub fn address(&self, cx: &Context) -> Result<Address, AddressError> {
        match self.typed.trim() {
            "" if !cx.page().is_ours || cx.page().settings.is_some() => Err(AddressError::OnlyHere),
            "" => Address::read(&cx.page().address),
            typed => Address::read(typed),
        }
    }

    /// Its action is what the teacher has typed.
    pub fn field(&self, cx: &Context) -> View<String> {
        let (lang, address) = (cx.lang, self.address(cx));
        let (hint, error) = match &address {
            Ok(address) if address.is_private => (words::private_address(lang), None),
            Ok(_) => (words::address_hint(lang), None),
            Err(_) if self.typed.trim().is_empty() => (words::no_address(lang), None),
            Err(AddressError::OnlyHere) => ("", Some(words::only_here(lang))),
            Err(AddressError::NotAnAddress) => ("", Some(words::not_an_address(lang))),
        };
        view!(HostingField {
            label: words::address(lang),
            typed: &self.typed,
            example: address.as_ref().map_or("https://…", |address| &address.page),
            address: |typed: String| typed,
            hint,
            is_refused: error.is_some(),
            error
        })
    }
}
