//! A game's menu: the seats, already filled, and the way to the rules.

use platform::json;
use push_your_luck::{Computer, GameId, Player, RulesError};
use solver::{Reply, Request};
use ui::{Lang, Route, View, view};

use super::house_rules::Editor;
use super::rules_page::RulesPage;
use super::score::{self, Scorer};
use super::table::{Session, Table, are_seats_given, may_change_first_seat, usual_seats};
use crate::context::{Context, Destination, RulesOwner, Screen};
use crate::games::{describe, fill_seats};
use crate::pieces::{self, Names, figures};
use crate::store::{Id, name_key};
use crate::words::{common, score as score_words, setup as words};
use crate::{packed, rules};

/// In a route, it stands in place of the game.
const REAL_DICE: &str = "real-dice";

pub struct Setup {
    game: GameId,
    /// Only people play, and the screen that follows keeps their score.
    has_real_dice: bool,
    /// Each seat has a key that moves with it, so that its controls keep the focus.
    seats: Vec<(usize, Player)>,
    /// The names that have profiles.
    known: Vec<String>,
    /// The computer player that was asked about, and the solver's answer once it has come.
    measured: Option<(Computer, Option<Reply>)>,
    /// Takes the focus if its control has gone, so that a second press does not start the game.
    changed_seat: Option<usize>,
    /// Whether the order on show has just come from a draw.
    is_drawn: bool,
    /// Saved rules can be endless, since earlier releases accepted those.
    refusal: Option<RulesError>,
    /// Where the tab notes changes, for as long as the seats that they began from stay the same.
    draft_key: String,
}

#[derive(Clone)]
pub enum SetupAction {
    Rename(usize, String),
    Fill(usize, Option<Computer>),
    MoveUp(usize),
    Remove(usize),
    Add,
    DrawFirst,
    Measure(Computer),
    EditRules,
    ShowRules,
    Start,
}

impl Setup {
    pub fn new(game: GameId, cx: &Context) -> Self {
        Self::with_seats(game, usual_seats(game, cx), false, cx)
    }

    pub fn for_real_dice(cx: &Context) -> Self {
        Self::with_seats(GameId::Greed, score::usual_seats(cx), true, cx)
    }

    fn with_seats(game: GameId, seats: Vec<Player>, has_real_dice: bool, cx: &Context) -> Self {
        let kind = if has_real_dice { REAL_DICE } else { game.id() };
        let draft_key = format!("setup-draft:{kind}:{}", Id::of(&json::write(&seats)));
        let draft = cx.store.noted::<Vec<Player>>(&draft_key);
        let seats = draft.filter(|draft| game.seats().contains(&draft.len())).unwrap_or(seats);
        Self {
            game,
            has_real_dice,
            draft_key,
            seats: seats.into_iter().enumerate().collect(),
            known: known_names(cx),
            measured: None,
            changed_seat: None,
            is_drawn: false,
            refusal: None,
        }
    }

    /// Seats `name` in the first person's place, unless they are at the table already.
    pub fn with_person(mut self, name: &str) -> Self {
        let people = self.seats.iter_mut().filter(|(_, player)| player.computer.is_none());
        let is_other = |player: &Player| name_key(&player.name) != name_key(name);
        if let Some((_, person)) = people.min_by_key(|(_, player)| is_other(player)) {
            person.name = name.into();
        }
        self
    }

    fn players(&self) -> Vec<Player> {
        self.seats.iter().map(|(_, player)| player.clone()).collect()
    }

    fn add_seat(&mut self, player: Player) {
        let key = self.seats.iter().map(|(key, _)| key + 1).max().unwrap_or_default();
        self.seats.push((key, player));
    }

    fn note_change(&mut self, seat: usize, cx: &mut Context) {
        self.changed_seat = Some(seat);
        cx.announce(words::seated(cx.lang, &Names::list(cx.lang, &self.players())));
    }

    fn start(&self, cx: &mut Context) {
        let players = self.players();
        if self.has_real_dice {
            if let Some(scorer) = Scorer::new(players, cx) {
                cx.store.forget_note(&self.draft_key);
                cx.open_over_root(scorer);
            }
        } else if let Ok(session) =
            Session::new(self.game, cx.rules(self.game), players.clone(), cx)
        {
            if !cx.options.locked {
                cx.remember(|preferences| {
                    preferences.remember_name(&players);
                    if !are_seats_given(cx) {
                        preferences.set_seats(self.game, &players);
                    }
                });
            }
            cx.store.forget_note(&self.draft_key);
            cx.open_over_root(Table::new(session));
        }
    }

    fn strength(&self, lang: Lang, computer: Computer) -> Option<String> {
        let (_, reply) = self.measured.as_ref().filter(|(measured, _)| *measured == computer)?;
        Some(match reply {
            None => words::measuring(lang).into(),
            Some(Reply::Figure(worth)) => {
                (describe(self.game).computer_strength)(lang, &figures::worth(self.game, *worth))
            }
            Some(_) => words::not_measured(lang).into(),
        })
    }

    fn profile_note(&self, lang: Lang, seat: usize) -> Option<&'static str> {
        let key_of = |(_, player): &(usize, Player)| {
            player.computer.is_none().then(|| name_key(&player.name))
        };
        let key = key_of(&self.seats[seat]).filter(|key| !key.is_empty())?;
        if self.seats[..seat].iter().filter_map(key_of).any(|earlier| earlier == key) {
            return Some(words::taken_name(lang));
        }
        let is_known = self.known.iter().any(|known| name_key(known) == key);
        Some(if is_known { words::known_name(lang) } else { words::new_name(lang) })
    }

    fn seat_view(&self, cx: &Context, seat: usize, names: &Names) -> View<SetupAction> {
        let (lang, id, is_free) = (cx.lang, seat + 1, !cx.options.locked);
        let (key, player) = &self.seats[seat];
        let kind = |kind: Option<Computer>| {
            view!(SeatKind {
                face: pieces::face(kind),
                label: kind.map_or(words::person(lang), |it| pieces::computer_name(lang, it)),
                is_chosen: kind == player.computer,
                is_changed: kind == player.computer && self.changed_seat == Some(seat),
                kind: SetupAction::Fill(seat, kind)
            })
        };
        let kinds = [None].into_iter().chain(Computer::ALL.iter().copied().map(Some));
        let can_remove = is_free
            && self.seats.len() > *self.game.seats_under(&cx.rules(self.game).overrides()).start();
        let (computer, name) = (player.computer, player.computer.is_none().then_some(&player.name));
        view!(Seat {
            id,
            face: pieces::face(computer),
            kind_label: words::who_sits(lang, id),
            kinds: kinds.filter(|_| is_free && !self.has_real_dice).map(kind),
            is_free,
            up_label: words::move_up(lang, id),
            move_up: (is_free && seat > 0).then_some(SetupAction::MoveUp(seat)),
            remove_label: words::remove(lang, id),
            remove: can_remove.then_some(SetupAction::Remove(seat)),
            // For a computer.
            computer_name: computer.map(|_| names.label(seat)),
            measure_label: words::measure(lang),
            measure: computer.map(SetupAction::Measure),
            strength: computer.and_then(|computer| self.strength(lang, computer)),
            stars: computer.map(|computer| pieces::stars(lang, self.game, computer)),
            thinking: computer.map(|computer| pieces::thinking(lang, self.game, computer)),
            // For a person.
            name_label: words::name_of(lang, id),
            name: name.map(|_| move |name| SetupAction::Rename(seat, name)),
            typed_name: name,
            given_name: names.label(seat),
            profile_note: self.profile_note(lang, seat),
            is_too_long: pieces::is_too_long(&player.name),
            error: pieces::name_error(lang, &player.name),
        })
        .key(*key)
    }
}

fn known_names(cx: &Context) -> Vec<String> {
    let mut names = Vec::from_iter(cx.store.profiles().into_iter().map(|profile| profile.name));
    names.retain(|name| !name.is_empty());
    names
}

impl Destination for Setup {
    const NAME: &str = "setup";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        if route.argument(0)? == REAL_DICE {
            return (cx.is_free() && cx.supervisor.is_none()).then(|| Self::for_real_dice(cx));
        }
        let game = GameId::from_id(route.argument(0)?)?;
        (cx.options.allows(game) && cx.supervisor.is_none()).then(|| Self::new(game, cx))
    }
}

impl Screen for Setup {
    type Action = SetupAction;

    fn title(&self, cx: &Context) -> String {
        if self.has_real_dice {
            score_words::title(cx.lang)
        } else {
            pieces::game_name(cx.lang, self.game)
        }
        .into()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME).with(if self.has_real_dice {
            REAL_DICE
        } else {
            self.game.id()
        }))
    }

    /// The rules may have changed meanwhile.
    fn resume(&mut self, cx: &mut Context) {
        (self.measured, self.changed_seat) = (None, None);
        let mut players = self.players();
        fill_seats(self.game, cx.rules(self.game), &mut players);
        players.split_off(self.seats.len()).into_iter().for_each(|player| self.add_seat(player));
        self.refusal = self.game.check_playable(&cx.rules(self.game).overrides()).err();
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.known = known_names(cx);
    }

    fn on_reply(&mut self, reply: Reply, _cx: &mut Context) {
        if let Some((_, answer)) = &mut self.measured {
            *answer = Some(reply);
        }
    }

    fn update(&mut self, action: SetupAction, cx: &mut Context) {
        let before = self.players();
        self.is_drawn = false;
        match action {
            SetupAction::Rename(seat, name) => self.seats[seat].1.name = name,
            // A second touch on a person keeps their name.
            SetupAction::Fill(seat, computer) if computer == self.seats[seat].1.computer => {}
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
                self.add_seat(Player::person(""));
                self.note_change(self.seats.len() - 1, cx);
            }
            SetupAction::DrawFirst => {
                let lot = packed::hash(cx.random_seed().as_str().as_bytes()) as usize / 256;
                self.seats.rotate_left(lot % before.len());
                self.is_drawn = true;
            }
            SetupAction::Measure(computer) => {
                self.measured = Some((computer, None));
                let rules = cx.rules(self.game).overrides();
                cx.ask(Request::Strength { game: self.game.id().into(), rules, computer });
            }
            SetupAction::EditRules => cx.open(Editor::new(RulesOwner::Player, self.game, cx)),
            SetupAction::ShowRules => {
                cx.open(RulesPage::new(self.game, cx.rules(self.game).clone()))
            }
            SetupAction::Start => self.start(cx),
        }
        if self.players() != before {
            cx.store.note_in_tab(&self.draft_key, &self.players());
        }
    }

    fn view(&self, cx: &Context) -> View<SetupAction> {
        let (lang, is_free) = (cx.lang, !cx.options.locked);
        let names = Names::new(lang, &self.players());
        let can_start = self.refusal.is_none()
            && !self.seats.iter().any(|(_, player)| pieces::is_too_long(&player.name));
        view!(Setup {
            heading: words::who_plays(lang),
            seats: (0..self.seats.len()).map(|seat| self.seat_view(cx, seat, &names)),
            known: self.known.iter().map(|name| pieces::option(name, name)),
            add_label: words::add(lang),
            add_seat: (is_free && self.seats.len() < *self.game.seats().end())
                .then_some(SetupAction::Add),
            rules_name: words::rules_in_force(lang, &cx.rules_name(self.game)),
            draw_label: words::draw_first(lang),
            draw_first: may_change_first_seat(self.game, cx).then_some(SetupAction::DrawFirst),
            drawn: self.is_drawn.then(|| words::drawn(lang, names.label(0))),
            refusal: self.refusal.as_ref().map(|error| rules::explain_labelled(lang, error)),
            house_rules: is_free.then_some(SetupAction::EditRules),
            is_untouched: self.changed_seat.is_none(),
            start_label: words::start(lang),
            start: can_start.then_some(SetupAction::Start),
            rules_label: common::how_to_play(lang),
            rules: SetupAction::ShowRules
        })
    }
}
