//! The end of a game: who won and why, and the way to another.

use push_your_luck::{Computer, GameId, Player};
use solver::{Reply, Request, Review};
use ui::{View, view};

use super::{Session, Table, TableAction, sequel};
use crate::board::{self, Ending, Voice};
use crate::context::Context;
use crate::games::describe;
use crate::pieces::{self, Mood};
use crate::screens::share::leading_person;
use crate::verdict::{self, Verdict};
use crate::words::{share, table as words};

/// The solver's review of the finished game.
pub enum Judging {
    NotAsked,
    Asked,
    Done(Review),
    Failed,
}

impl Judging {
    pub fn review(&self) -> Option<&Review> {
        if let Self::Done(review) = self { Some(review) } else { None }
    }

    /// A change of screen cancels whatever was asked, and a missing solver may be back by now.
    pub fn forget_request(&mut self) {
        if !matches!(self, Self::Done(_)) {
            *self = Self::NotAsked;
        }
    }
}

impl Table {
    pub(super) fn ask_for_verdict(&mut self, cx: &mut Context) {
        let is_due = self.game().is_over() && cx.help_is_open();
        if is_due && matches!(self.judging, Judging::NotAsked) {
            self.judging = Judging::Asked;
            cx.ask_in_background(Request::Review(self.session.credited_game().record().clone()));
        }
    }

    pub(super) fn take_verdict(&mut self, reply: Reply, cx: &mut Context) {
        self.judging = match reply {
            Reply::Review(review) => {
                self.entries.note_review(&review, cx);
                let (voice, game) = (self.session.voice(cx.lang), self.game());
                cx.announce(verdict::sentence(&voice, game, &review, leading_person(game)));
                Judging::Done(review)
            }
            _ => Judging::Failed,
        };
    }
}

pub fn view(
    cx: &Context,
    voice: &Voice,
    session: &Session,
    judging: &Judging,
) -> View<TableAction> {
    let game = session.game();
    let (lang, players) = (cx.lang, game.referee().players());
    let Ending { is_won, winner, headline, detail } = match session.rung() {
        Some(place) => sequel::rung_ending(lang, session, place),
        None => board::ending(voice, game),
    };
    let is_plain = session.occasion.is_plain();
    let may_step_up =
        describe(game.id()).offers_next_opponent && is_won && is_plain && !cx.options.locked;
    let (stronger, stronger_table) =
        stronger_table(game.id(), players).filter(|_| may_step_up).unzip();
    view!(Ending {
        is_won,
        face: winner.map(|winner| pieces::face_in(winner, Mood::Pleased)),
        burst: is_won.then(pieces::burst),
        headline,
        detail,
        stars: session.rung().map(|_| sequel::stars(lang, session, judging.review())),
        note: session.master_missed.then(|| words::master_missed(lang)),
        verdict: judging.review().map(|review| Verdict {
            voice,
            game,
            review,
            seat: leading_person(game)
        }
        .view()),
        waiting: match judging {
            Judging::Asked if !cx.is_solver_missing() => Some(words::judging(lang)),
            Judging::Asked | Judging::Failed => Some(words::no_verdict(lang)),
            _ => None,
        },
        review_label: words::review(lang),
        review: cx.help_is_open().then_some(TableAction::Review),
        share_label: share::share(lang),
        share: cx.help_is_open().then_some(TableAction::Share(leading_person(game))),
        profiles: if cx.is_free() && is_plain {
            profile_buttons(voice, players)
        } else {
            Vec::new()
        },
        next_face: stronger.map(|next| pieces::face(Some(next))),
        next_label: stronger
            .map(|next| words::next_opponent(lang, pieces::computer_name(lang, next))),
        next_opponent: stronger_table.map(TableAction::Rematch),
    })
}

/// One for each person, or for a crowd one that leads to the list.
fn profile_buttons(voice: &Voice, players: &[Player]) -> Vec<View<TableAction>> {
    let lang = voice.lang;
    let button = |label: String, name: Option<String>, profile| {
        let short_label = name.is_none().then(|| words::history(lang));
        view!(ProfileButton { label, short_label, name, profile })
    };
    let named = |seat| {
        let name = voice.names.of(seat);
        button(words::profile_of(lang, &name), Some(name), TableAction::Profile(seat))
    };
    let people = (0..players.len()).filter(|&seat| players[seat].computer.is_none());
    match Vec::from_iter(people)[..] {
        [] => Vec::new(),
        [seat] => vec![button(words::profile(lang).into(), None, TableAction::Profile(seat))],
        [one, other] => vec![named(one), named(other)],
        _ => vec![button(words::profile(lang).into(), None, TableAction::Profiles)],
    }
}

/// The weakest computer gives its seat to the one just above the strongest.
fn stronger_table(game: GameId, players: &[Player]) -> Option<(Computer, Vec<Player>)> {
    let stars = |player: &Player| Some(player.computer?.stars(game));
    let strongest = players.iter().filter_map(stars).max()?;
    let stronger = *Computer::ALL.iter().find(|next| next.stars(game) == strongest + 1)?;
    let mut players = players.to_vec();
    *players.iter_mut().min_by_key(|player| stars(player).unwrap_or(u8::MAX))? =
        Player::computer(stronger);
    Some((stronger, players))
}
