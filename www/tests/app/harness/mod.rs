//! A [`Tab`] is one open page: the App with its timer, its solver and a [`Device`]'s storage.
//! Every view that it shows is laid into the real templates and checked against them.

mod device;
mod lms;
mod monkey;
mod page;
mod templates;

use push_your_luck::{Record, Step};
use solver::{News, Reply, Request, Service};
use www::app::{App, Effect, Message};
use www::view::Control;

pub use self::device::Device;
pub use self::lms::Lms;
pub use self::monkey::Monkey;
pub use self::page::Element;

/// More than any game's computers need between two of a person's moves.
const PATIENCE: usize = 20_000;

pub struct Tab {
    pub device: Device,
    pub app: App,
    options: Vec<(String, String)>,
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
}

impl Tab {
    /// `query` is written as in a link, such as `game=greed&seed=a`.
    pub fn open(query: &str) -> Self {
        Self::open_on(&Device::default(), query)
    }

    pub fn open_on(device: &Device, query: &str) -> Self {
        Self::start(device.new_tab(), parse(query))
    }

    fn start(device: Device, options: Vec<(String, String)>) -> Self {
        let mut tab = Self {
            app: App::new(Box::new(device.clone()), &options),
            device,
            options,
            page: Element::default(),
            timer: None,
            request: None,
            service: Service::default(),
            waited_ms: 0,
            effects: Vec::new(),
        };
        tab.render();
        tab
    }

    pub fn reload(&mut self) {
        *self = Self::start(self.device.clone(), self.options.clone());
    }

    pub fn set_options(&mut self, query: &str) {
        self.options = parse(query);
        self.send(Message::Options(self.options.clone()));
    }

    pub fn send(&mut self, message: Message) {
        self.device.pass(1);
        self.app.update(message);
        self.render();
    }

    fn render(&mut self) {
        self.page = page::render(&self.app.view());
        for effect in self.app.take_effects() {
            match effect {
                Effect::Timer { ticket, ms } => self.timer = Some((ticket, ms)),
                Effect::Solve { ticket, request } => {
                    self.request = request.map(|request| (ticket, *request));
                }
                other => self.effects.push(other),
            }
        }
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

    /// Waits until nothing more happens without a press.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        assert!((0..PATIENCE).any(|_| !self.tick() && !self.solve()), "the table never rests");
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

    /// Plays an assignment on until its page shows the score, and gives that.
    #[track_caller]
    pub fn finish_assignment(&mut self) -> f64 {
        for _ in 0..PATIENCE {
            if self.settle().screen() == "assignment" {
                return self.page.one(".assignment-score").one("b").text().parse().unwrap();
            } else if self.can("score") {
                self.press("score");
            } else if !self.make_move() {
                self.press("again");
            }
        }
        panic!("the assignment never ends");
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

    pub fn is_over(&self) -> bool {
        !self.page.all(".ending").is_empty()
    }

    /// Waits, then makes one press as a cautious person would. Says whether the game was still on.
    #[track_caller]
    pub fn make_move(&mut self) -> bool {
        if self.settle().is_over() {
            return false;
        }
        let die = self.next_die();
        match ["bank", "stand", "roll", "again"].into_iter().find(|name| self.can(name)) {
            Some(name) => self.press(name),
            None => self.press_nth("keep", die.expect("the table is stuck")),
        };
        true
    }

    /// A new face comes first, so that a run is picked before any die that would spoil it.
    fn next_die(&self) -> Option<usize> {
        let dice = self.controls("keep");
        let is_picked = |die: &Element| die.attribute("aria-pressed") == Some("true");
        let free = (0..dice.len()).filter(|&at| dice[at].control.is_some() && !is_picked(dice[at]));
        free.min_by_key(|&at| {
            dice.iter().any(|die| is_picked(die) && die.label() == dice[at].label())
        })
    }

    #[track_caller]
    pub fn play_to_end(&mut self) -> &mut Self {
        assert!((0..PATIENCE).any(|_| !self.make_move()), "the game never ends");
        self
    }

    /// Plays on until the control `name` can be used.
    #[track_caller]
    pub fn play_until(&mut self, name: &str) -> &mut Self {
        while !self.settle().can(name) {
            assert!(self.make_move(), "the game ended before `{name}` was offered");
        }
        self
    }
}

/// Splits a link's query, and undoes its `%` escapes.
fn parse(query: &str) -> Vec<(String, String)> {
    form_urlencoded::parse(query.as_bytes()).into_owned().collect()
}

#[track_caller]
pub fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "“{part}” is not in “{text}”");
}
