//! A game as a picture of its verdict, a link that replays it or deals its luck, or a file.

use platform::json;
use push_your_luck::{Computer, Game, Player};
use solver::{Reply, Request, Review};
use ui::{Lang, Route, View, view};

use crate::board::{self, Voice};
use crate::context::{Context, Destination, Screen};
use crate::link::{self, Parameters};
use crate::pieces::{self, Names};
use crate::store::{TypedText, name_key, totals};
use crate::verdict::Verdict;
use crate::words::share as words;
pub use crate::words::share::share as label;
use crate::{daily, packed, records};

pub struct Share {
    game: Game,
    /// Whose luck a challenge deals.
    seat: usize,
    review: Option<Review>,
    /// For a challenge from someone who played without a name.
    name: TypedText,
    /// A daily game that is not the attempt which counts. Its luck was known.
    is_replay: bool,
}

#[derive(Clone)]
pub enum ShareAction {
    Seat(usize),
    Name(String),
    Picture,
    Replay,
    Challenge,
    Save,
}

impl Share {
    pub fn new(game: &Game, seat: usize, cx: &Context) -> Self {
        let dailies = cx.store.progress().dailies;
        let counted = daily::day_of(game.record()).and_then(|day| dailies.get(day, game.id()));
        Self {
            is_replay: counted.is_some_and(|daily| daily.is_other_than(game)),
            game: game.clone(),
            seat,
            review: None,
            name: TypedText::open("challenger", &cx.store),
        }
    }

    fn verdict<'a>(&'a self, voice: &'a Voice) -> Option<Verdict<'a>> {
        Some(Verdict { voice, game: &self.game, review: self.review.as_ref()?, seat: self.seat })
    }

    /// A friend reads it, so nobody is "You".
    fn voice(&self, lang: Lang) -> Voice {
        Voice { lang, names: Names::of_others(lang, &self.players()) }
    }

    /// With the name that has been typed, if the game had none.
    fn players(&self) -> Vec<Player> {
        let mut players = self.game.referee().players().to_vec();
        if self.lacks_name() {
            players[self.seat].name = self.name.get().trim().into();
        }
        players
    }

    fn replay_link(&self, cx: &Context) -> String {
        cx.page().long_link(&format!("replay={}", packed::pack(self.game.record())))
    }

    fn challenge_link(&self, cx: &Context) -> Option<String> {
        Some(cx.page().long_link(&link::query(&self.challenge()?)))
    }

    fn lacks_name(&self) -> bool {
        let player = &self.game.referee().players()[self.seat];
        player.computer.is_none() && name_key(&player.name).is_empty()
    }

    /// The options before `challenge` still deal the same luck if the link is cut short.
    /// Only a finished record has a seed. Another person's seat goes to a computer.
    fn challenge(&self) -> Option<Parameters> {
        let mut record = self.game.record().clone();
        record.players = self.players();
        let id = |player: &Player| player.computer.unwrap_or(Computer::Calculator).id();
        let mut opponents: Vec<&str> = record.players.iter().map(id).collect();
        opponents.remove(self.seat);
        let mut parameters = link::to_game(self.game.id(), self.game.referee().settings());
        parameters.push(("opponents", opponents.join(",")));
        parameters.push(("seed", record.seed.clone()?));
        parameters.extend((self.seat > 0).then(|| ("seat", (self.seat + 1).to_string())));

        parameters.push(("number", record.number.unwrap_or(1).to_string()));
        parameters.push(("challenge", packed::pack(&record)));
        Some(parameters)
    }
}

/// The seat of the person who did best, who is the likeliest to share the game.
pub fn leading_person(game: &Game) -> usize {
    let players = game.referee().players();
    let people = (0..players.len()).rev().filter(|&seat| players[seat].computer.is_none());
    people.max_by_key(|&seat| (totals::result(game, seat), totals::score(game, seat))).unwrap_or(0)
}

/// The seat that follows the game in a route, where seats count from 1.
pub fn seat_in(route: &Route, game: &Game) -> Option<usize> {
    let number: usize = route.argument(1)?.parse().ok()?;
    number.checked_sub(1).filter(|&seat| seat < game.referee().players().len())
}

impl Destination for Share {
    const NAME: &str = "share";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let game = records::read(route.argument(0)?).ok().filter(|_| cx.help_is_open())?;
        Some(Self::new(&game, seat_in(route, &game)?, cx))
    }
}

impl Screen for Share {
    type Action = ShareAction;

    fn title(&self, cx: &Context) -> String {
        words::share(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        let game = packed::pack(self.game.record());
        Some(Route::new(Self::NAME).with(game).with((self.seat + 1).to_string()))
    }

    fn resume(&mut self, cx: &mut Context) {
        if self.game.is_over() && self.review.is_none() {
            cx.ask_in_background(Request::Review(self.game.record().clone()));
        }
    }

    fn on_reply(&mut self, reply: Reply, _cx: &mut Context) {
        if let Reply::Review(review) = reply {
            self.review = Some(review);
        }
    }

    fn update(&mut self, action: ShareAction, cx: &mut Context) {
        let record = self.game.record();
        match action {
            ShareAction::Seat(seat) => self.seat = seat,
            ShareAction::Name(name) => self.name.set(name, &cx.store),
            ShareAction::Picture => {
                let picture = self.verdict(&self.voice(cx.lang)).map(|it| it.picture());
                cx.share_link(self.replay_link(cx), picture);
            }
            ShareAction::Replay => cx.share_link(self.replay_link(cx), None),
            ShareAction::Challenge => {
                cx.share_link(self.challenge_link(cx).unwrap_or_default(), None);
            }
            ShareAction::Save => {
                let name = format!("{}-{}.json", record.game, cx.store.today());
                cx.download_text(name, "application/json", json::write(record));
            }
        }
    }

    fn view(&self, cx: &Context) -> View<ShareAction> {
        let (lang, players) = (cx.lang, self.game.referee().players());
        let voice = self.voice(lang);
        let (names, verdict) = (&voice.names, self.verdict(&voice));
        let is_offered = |&seat: &usize| players[seat].computer.is_none() || seat == self.seat;
        let seats = Vec::from_iter((0..players.len()).filter(is_offered));
        let chip = |&seat: &usize| {
            pieces::chip(&names.of(seat), seat == self.seat, ShareAction::Seat(seat))
        };
        let has_seed = self.game.record().seed.is_some();
        let has_choice = seats.len() > 1 && has_seed;
        let error = pieces::name_error(lang, self.name.get()).filter(|_| self.lacks_name());
        view!(Share {
            seats: has_choice
                .then(|| pieces::chips(words::whose_luck(lang), seats.iter().map(chip))),
            is_over: self.game.is_over(),
            headline: self.game.is_over().then(|| board::ending(&voice, &self.game).headline),
            verdict: verdict.as_ref().map(Verdict::view),
            picture_label: words::picture(lang),
            share_picture: verdict.is_some().then_some(ShareAction::Picture),
            challenge_label: words::challenge(lang),
            challenge_line: if self.is_replay {
                words::replay_is_no_challenge(lang).into()
            } else if has_choice {
                words::challenge_line_of(lang, &names.of(self.seat))
            } else {
                words::challenge_line(lang).into()
            },
            has_seed,
            challenge: (error.is_none() && !self.is_replay).then_some(ShareAction::Challenge),
            name_label: (has_seed && self.lacks_name()).then(|| words::your_name(lang)),
            typed: self.name.get(),
            name: ShareAction::Name,
            error,
            replay_label: words::replay(lang),
            replay_line: words::replay_line(lang),
            replay_link: ShareAction::Replay,
            save_label: words::save(lang),
            save_line: words::save_line(lang),
            save_record: ShareAction::Save,
            local: (!cx.page().address.starts_with("http")).then(|| words::local(lang))
        })
    }
}
