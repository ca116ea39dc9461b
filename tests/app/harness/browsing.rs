//! What a person does with the browser itself: links, reload, Back and Forward.

use platform::History;
use play::app::Message;
use url::Url;

use crate::history::Move;
use crate::tab::attributes;
use crate::{Device, Tab};

impl Tab {
    /// `query` is written as in a link, such as `game=greed&seed=a`, and may end in a fragment.
    pub fn open(query: &str) -> Self {
        Self::open_on(&Device::default(), query)
    }

    /// On our own page `query` goes in the address. On someone else's it gives the attributes.
    pub fn open_on(device: &Device, query: &str) -> Self {
        let page = Url::parse(&device.page.address).expect("the page has an address");
        if !device.page.is_ours {
            return Self::load(device.new_tab(page), attributes(query));
        }
        let mark = if query.is_empty() || query.starts_with('#') { "" } else { "?" };
        let address = page.join(&format!("{mark}{query}")).expect("any query is allowed");
        Self::load(device.new_tab(address), Default::default())
    }

    /// Opens the link last copied, on another device.
    pub fn follow_copied(&self) -> Self {
        let (_, options) = self.copied().unwrap().split_once(['?', '#']).unwrap();
        Self::open(&format!("pace=instant&{options}"))
    }

    pub fn address(&self) -> String {
        self.device.history.address()
    }

    /// Keeps the tab's history and storage.
    pub fn reload(&mut self) -> &mut Self {
        self.finish_going_back();
        self.arrive(Move::Load)
    }

    /// Follows a link in this tab. It may be relative, such as `?game=greed` or `#/teach`.
    pub fn visit(&mut self, link: &str) -> &mut Self {
        self.finish_going_back();
        self.arrive(self.device.history.visit(link))
    }

    #[track_caller]
    pub fn browser_back(&mut self) -> &mut Self {
        self.finish_going_back();
        self.arrive(self.device.history.go(-1).expect("Back leaves the site"))
    }

    #[track_caller]
    pub fn browser_forward(&mut self) -> &mut Self {
        self.finish_going_back();
        self.arrive(self.device.history.go(1).expect("there is no entry ahead"))
    }

    /// Lets the browser go back, if the page has asked it to.
    pub fn finish_going_back(&mut self) -> &mut Self {
        while let Some(entries) = self.device.history.take_asked_back() {
            let how = self.device.history.go(-(entries as isize)).expect("they were there");
            assert!(how == Move::WithinPage, "the page went back past its own entries");
            self.send(Message::AddressChanged);
        }
        self
    }

    fn arrive(&mut self, how: Move) -> &mut Self {
        match how {
            Move::WithinPage => self.send(Message::AddressChanged),
            Move::Load => *self = Self::load(self.device.clone(), self.attributes.clone()),
        }
        self
    }
}
