//! A game's menu: the seats, already filled, and the way to the rules.

mod words;

use push_your_luck::{Computer, GameId, Player};
use solver::{Reply, Request};

use super::house_rules::{self, Editor};
use super::table::Session;
use crate::app::{self, Action, Context, FrameAction, Screen};
use crate::pieces::{self, Names, figures};
use crate::store::profile_key;
use crate::view::View;
use crate::words::Lang;

const PERSON: &str = "person";

pub struct Setup {
    game: GameId,
    /// Each seat has a key that moves with it, so that its controls keep the focus.
    seats: Vec<(usize, Player)>,
    /// The names that have profiles.
    known: Vec<String>,
    /// The computer player that was asked about, and the solver's answer once it has come.
    measured: Option<(Computer, Option<Reply>)>,
    /// Takes the focus if its control has gone, so that a second press does not start the game.
    changed_seat: Option<usize>,
}

#[derive(Clone)]
pub enum SetupAction {
    Rename(usize, String),
    Fill(usize, Option<Computer>),
    MoveUp(usize),
    Remove(usize),
    Add,
    Measure(Computer),
    EditRules,
    Start,
}

impl Setup {
    pub fn new(game: GameId, cx: &Context) -> Self {
        let is_given = cx.options.opponents.is_some() || cx.options.locked;
        let preferences = cx.store.preferences();
        let remembered = preferences.seats(game).filter(|_| !is_given);
        let mut seats = remembered.unwrap_or_else(|| cx.options.seats(game));
        preferences.name_lone_person(&mut seats);
        let mut known: Vec<String> = cx.store.profiles().into_iter().map(|p| p.name).collect();
        known.retain(|name| !name.is_empty());
        Self {
            game,
            seats: seats.into_iter().enumerate().collect(),
            known,
            measured: None,
            changed_seat: None,
        }
    }

    /// Seats `name` in the first person's place, unless they are at the table already.
    pub fn with_person(mut self, name: &str) -> Self {
        let people = self.seats.iter_mut().filter(|(_, player)| player.computer.is_none());
        let is_other = |player: &Player| profile_key(&player.name) != profile_key(name);
        if let Some((_, person)) = people.min_by_key(|(_, player)| is_other(player)) {
            person.name = name.into();
        }
        self
    }

    fn players(&self) -> Vec<Player> {
        self.seats.iter().map(|(_, player)| player.clone()).collect()
    }

    fn note_change(&mut self, seat: usize, cx: &mut Context) {
        self.changed_seat = Some(seat);
        cx.announce(words::seated(cx.lang, &Names::list(cx.lang, &self.players())));
    }

    fn start(&self, cx: &mut Context) {
        let players = self.players();
        if let Ok(session) = Session::new(self.game, cx.rules(self.game), players.clone(), cx) {
            if !cx.options.locked {
                cx.remember(|preferences| preferences.set_seats(self.game, &players));
            }
            super::sit_down(session, cx);
        }
    }

    fn strength(&self, lang: Lang, computer: Computer) -> Option<String> {
        let (_, reply) = self.measured.as_ref().filter(|(measured, _)| *measured == computer)?;
        Some(match (reply, self.game) {
            (None, _) => words::measuring(lang).into(),
            (Some(Reply::Figure(chance)), GameId::Greed) => {
                words::against_master(lang, &figures::percent(*chance))
            }
            (Some(Reply::Figure(points)), game) => {
                words::against_dealer(lang, &figures::worth(game, *points))
            }
            (Some(_), _) => words::not_measured(lang).into(),
        })
    }

    fn profile_note(&self, lang: Lang, name: &str) -> Option<&'static str> {
        let key = Some(profile_key(name)).filter(|key| !key.is_empty())?;
        let is_known = self.known.iter().any(|known| profile_key(known) == key);
        Some(if is_known { words::known_name(lang) } else { words::new_name(lang) })
    }

    fn seat_view(&self, cx: &Context, seat: usize, names: &Names) -> View {
        let (lang, id, is_free) = (cx.lang, seat + 1, !cx.options.locked);
        let (key, player) = &self.seats[seat];
        let computers = Computer::ALL.iter();
        let kinds = computers
            .map(|&computer| pieces::option(computer.id(), pieces::computer_name(lang, computer)));
        let can_remove = is_free && self.seats.len() > *self.game.seats().start();
        let mut view = View::new("seat")
            .key(*key)
            .text("id", id.to_string())
            .child("face", pieces::face(player.computer))
            .text("kind-label", words::who_sits(lang, id))
            .children(
                "kinds",
                [pieces::option(PERSON, words::person(lang))].into_iter().chain(kinds),
            )
            .text("kind-id", player.computer.map_or(PERSON, Computer::id))
            .flag("is-changed", self.changed_seat == Some(seat))
            .flag("is-free", is_free)
            .text("up-label", words::move_up(lang, id))
            .press_if("move-up", is_free && seat > 0, SetupAction::MoveUp(seat))
            .text("remove-label", words::remove(lang, id))
            .press_if("remove", can_remove, SetupAction::Remove(seat));
        if is_free {
            view = view.edit("kind", move |id| SetupAction::Fill(seat, Computer::from_id(&id)));
        }
        match player.computer {
            Some(computer) => view
                .text("measure-label", words::measure(lang))
                .press("measure", SetupAction::Measure(computer))
                .text_if("strength", self.strength(lang, computer))
                .child("stars", pieces::stars(lang, self.game, computer))
                .text("thinking", pieces::thinking(lang, self.game, computer)),
            None => view
                .text("name-label", words::name_of(lang, id))
                .text("typed-name", &player.name)
                .text_if("profile-note", self.profile_note(lang, &player.name))
                .text("given-name", names.label(seat))
                .flag("is-too-long", pieces::is_too_long(&player.name))
                .text_if("error", pieces::name_error(lang, &player.name))
                .edit("name", move |name| SetupAction::Rename(seat, name)),
        }
    }
}

impl Screen for Setup {
    fn title(&self, cx: &Context) -> String {
        app::words::game(cx.lang, self.game).into()
    }

    /// The rules may have changed meanwhile.
    fn resume(&mut self, _cx: &mut Context) {
        (self.measured, self.changed_seat) = (None, None);
    }

    fn hear(&mut self, reply: Reply, _cx: &mut Context) {
        if let Some((_, answer)) = &mut self.measured {
            *answer = Some(reply);
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Action::Setup(action) = action else { return };
        match action {
            SetupAction::Rename(seat, name) => self.seats[seat].1.name = name,
            SetupAction::Fill(seat, computer) => {
                self.seats[seat].1 = computer.map_or_else(|| Player::person(""), Player::computer);
            }
            SetupAction::MoveUp(seat) => {
                self.seats.swap(seat - 1, seat);
                self.note_change(seat - 1, cx);
            }
            SetupAction::Remove(seat) => {
                self.seats.remove(seat);
                self.note_change(seat.min(self.seats.len() - 1), cx);
            }
            SetupAction::Add => {
                let key = self.seats.iter().map(|(key, _)| key + 1).max().unwrap_or_default();
                self.seats.push((key, Player::person("")));
                self.note_change(self.seats.len() - 1, cx);
            }
            SetupAction::Measure(computer) => {
                self.measured = Some((computer, None));
                let rules = cx.rules(self.game).overrides();
                cx.ask(Request::Strength { game: self.game.id().into(), rules, computer });
            }
            SetupAction::EditRules => cx.open(Editor::new(self.game, cx.rules(self.game))),
            SetupAction::Start => self.start(cx),
        }
    }

    fn view(&self, cx: &Context) -> View {
        let (lang, rules, is_free) = (cx.lang, cx.rules(self.game), !cx.options.locked);
        let names = Names::new(lang, &self.players());
        let can_start = !self.seats.iter().any(|(_, player)| pieces::is_too_long(&player.name));
        View::new("setup")
            .text("heading", words::who_plays(lang))
            .children("seats", (0..self.seats.len()).map(|seat| self.seat_view(cx, seat, &names)))
            .children("known", self.known.iter().map(|name| pieces::option(name, name)))
            .text("add-label", words::add(lang))
            .press_if(
                "add-seat",
                is_free && self.seats.len() < *self.game.seats().end(),
                SetupAction::Add,
            )
            .text("rules-name", words::rules_in_force(lang, house_rules::name_of(lang, rules)))
            .press_if("house-rules", is_free, SetupAction::EditRules)
            .flag("is-untouched", self.changed_seat.is_none())
            .text("start-label", words::start(lang))
            .press_if("start", can_start, SetupAction::Start)
            .text("rules-label", app::words::rules(lang))
            .press("rules", FrameAction::ShowRules(self.game, rules.clone()))
    }
}
