//! One open page: what goes into its App, and what comes out.

use classroom::Classroom;
use platform::History;
use play::Play;
use play::app::{App, Message, Site};
use play::context::Effect;
use play::files::OpenedFile;
use play::options::Parameters;
use push_your_luck::{Record, Step};
use solver::{News, Reply, Request, Service};
use ui::Control;

use crate::{Device, Element, page};

/// More than any game's computers need between two of a person's moves.
pub(crate) const PATIENCE: usize = 20_000;

pub struct Tab {
    pub device: Device,
    pub app: App,
    pub(crate) attributes: Parameters,
    /// What is on show, with hidden parts left out.
    pub page: Element,
    /// The pending timer's ticket and length.
    pub timer: Option<(u32, u32)>,
    pub request: Option<(u32, Request)>,
    service: Service,
    /// The sum of the timers that have run out.
    pub waited_ms: u32,
    /// Every effect but timers and solver requests.
    pub effects: Vec<Effect>,
    /// Whether the page has had to change to the classroom's wasm.
    pub is_classroom: bool,
    /// While this is set, the browser goes back for the page only at `finish_going_back`.
    pub is_history_slow: bool,
}

impl Tab {
    /// Starts with the wasm that visitors get first.
    pub(crate) fn load(mut device: Device, attributes: Parameters) -> Self {
        device.pass(1);
        let mut tab = Self {
            app: mount(&Play, &mut device, &attributes),
            device,
            attributes,
            page: Element::default(),
            timer: None,
            request: None,
            service: Service::default(),
            waited_ms: 0,
            effects: Vec::new(),
            is_classroom: false,
            is_history_slow: false,
        };
        tab.render();
        tab
    }

    /// Replaces all of the element's attributes.
    pub fn set_options(&mut self, query: &str) {
        self.attributes = attributes(query);
        self.send(Message::Attributes(self.attributes.clone()));
    }

    pub fn send(&mut self, message: Message) {
        self.device.pass(1);
        self.app.update(message);
        self.render();
    }

    fn render(&mut self) {
        self.page = page::render(&self.app.view());
        let mut pasted = None;
        for effect in self.app.take_effects() {
            match effect {
                Effect::Timer { ticket, ms } => self.timer = Some((ticket, ms)),
                Effect::Solve { ticket, request } => {
                    self.request = request.map(|request| (ticket, *request));
                }
                Effect::OpenClassroom => return self.open_classroom(),
                Effect::OpenAsFile(text) => pasted = Some(text),
                other => self.effects.push(other),
            }
        }
        if let Some(text) = pasted {
            self.open_file("", &text);
        }
        if !self.is_history_slow {
            self.finish_going_back();
        }
    }

    /// Nothing is carried over, but for what is in the address and in storage.
    fn open_classroom(&mut self) {
        assert!(!self.is_classroom, "the classroom's wasm asked for itself");
        self.is_classroom = true;
        (self.timer, self.request) = (None, None);
        self.app = mount(&Classroom, &mut self.device, &self.attributes);
        self.render();
    }

    /// Lets the pending timer run out, and says whether there was one.
    pub fn tick(&mut self) -> bool {
        let Some((ticket, ms)) = self.timer.take() else { return false };
        self.waited_ms += ms;
        self.device.pass(ms);
        self.send(Message::Timer(ticket));
        true
    }

    /// Answers the pending request with the real solver, and says whether there was one.
    pub fn solve(&mut self) -> bool {
        let is_asked = self.request.is_some();
        self.solve_or_give_up(usize::MAX);
        is_asked
    }

    /// After `steps`, the solver is reported as unavailable.
    pub fn solve_or_give_up(&mut self, steps: usize) {
        let Some((ticket, request)) = self.request.take() else { return };
        self.service.begin(Ok(request));
        let reply = (0..steps).find_map(|_| match self.service.step() {
            Step::Done(reply) => Some(reply),
            Step::Working(_) => None,
        });
        let news = News::Reply(reply.unwrap_or(Reply::Unavailable));
        self.send(Message::Solver { ticket, news });
    }

    /// Takes in what other tabs have changed, and says whether there was anything.
    pub fn notice_storage(&mut self) -> bool {
        let has_events = self.device.database.has_events();
        if has_events {
            self.send(Message::Storage);
        }
        has_events
    }

    /// Has a slow database answer this tab's oldest request, and says whether there was one.
    pub fn let_database_answer(&mut self) -> bool {
        self.notice_storage();
        self.device.database.release_one() && self.notice_storage()
    }

    /// Waits until nothing more happens without a press.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        assert!(
            (0..PATIENCE).any(|_| !self.notice_storage() && !self.tick() && !self.solve()),
            "the table never rests"
        );
        self
    }

    /// The template of the screen on show.
    pub fn screen(&self) -> &'static str {
        self.page.one(".screen").children[0].template
    }

    /// Everything that the screen says, without the bar, notices and announcements.
    pub fn text(&self) -> String {
        self.page.one(".screen").text()
    }

    /// Each is known by the control that closes it, but for an answer about real dice, which has none.
    pub fn open_panels(&self) -> usize {
        let is_expanded = |it: &&Element| it.attribute("aria-expanded") == Some("true");
        let closers =
            ["close-settings", "close-offer", "close-themes", "close-sheet", "cancel"].into_iter();
        let toggles = ["log", "toggle-paste"].into_iter().flat_map(|name| self.controls(name));
        let answers =
            self.page.all(".score-answer").into_iter().filter(|it| it.template == "score-answer");
        closers.filter(|name| self.can(name)).count()
            + toggles.filter(is_expanded).count()
            + answers.count()
    }

    pub fn alerts(&self) -> Vec<String> {
        self.page.texts("role=alert")
    }

    pub fn announcements(&self) -> Vec<String> {
        self.page.one("role=log").texts("p")
    }

    /// The records of the games that have ended.
    pub fn records(&self) -> Vec<&Record> {
        let records = self.effects.iter().filter_map(|effect| match effect {
            Effect::GameOver(record) => Some(&**record),
            _ => None,
        });
        records.collect()
    }

    /// The text last sent to the clipboard.
    pub fn copied(&self) -> Option<&str> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Copy(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// The controls on show that `name` means, by their `data-action`, `name` or label.
    pub fn controls(&self, name: &str) -> Vec<&Element> {
        let mut controls = self.page.all("data-action");
        let by_id = |control: &&Element| {
            ["data-action", "name"].iter().any(|&id| control.attribute(id) == Some(name))
        };
        controls.retain(|control| by_id(control) || control.label() == name);
        controls
    }

    pub fn can(&self, name: &str) -> bool {
        self.controls(name).iter().any(|element| element.control.is_some())
    }

    #[track_caller]
    fn control(&self, name: &str, index: usize) -> Control {
        let control = self.controls(name).get(index).and_then(|element| element.control.clone());
        control.unwrap_or_else(|| panic!("`{name}` {index} is not usable in: {}", self.page.text()))
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        self.press_nth(name, 0)
    }

    #[track_caller]
    pub fn press_nth(&mut self, name: &str, index: usize) -> &mut Self {
        let Control::Press(action) = self.control(name, index) else {
            panic!("`{name}` is not a button");
        };
        self.send(Message::Action(action));
        self
    }

    #[track_caller]
    pub fn fill(&mut self, name: &str, text: &str) -> &mut Self {
        self.fill_nth(name, 0, text)
    }

    #[track_caller]
    pub fn fill_nth(&mut self, name: &str, index: usize, text: &str) -> &mut Self {
        let Control::Edit(edit) = self.control(name, index) else {
            panic!("`{name}` is not a field");
        };
        self.send(Message::Action(edit(text.into())));
        self
    }

    #[track_caller]
    pub fn open_file(&mut self, name: &str, text: &str) -> &mut Self {
        assert_eq!(self.page.all("type=file").len(), 1, "the screen takes no files");
        self.send(Message::Files(vec![OpenedFile { name: name.into(), text: Ok(text.into()) }]));
        self
    }

    /// The name and text of the last file saved.
    pub fn downloaded(&self) -> (String, String) {
        let file = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Download(file) => Some((file.name.clone(), file.bytes.clone())),
            _ => None,
        });
        file.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).unwrap()
    }
}

fn mount(site: &'static dyn Site, device: &mut Device, attributes: &Parameters) -> App {
    device.database = device.database.for_new_tab();
    let mut host = device.clone();
    host.page.address = device.history.address();
    App::new(site, Box::new(host), attributes)
}

/// From text that is written as a link's query.
pub(crate) fn attributes(query: &str) -> Parameters {
    url::form_urlencoded::parse(query.as_bytes()).collect()
}
