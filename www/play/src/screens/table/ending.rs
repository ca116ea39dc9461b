//! The end of a game, which invites another.

use push_your_luck::{Computer, GameId, Player};
use ui::{View, view};

use super::{Session, TableAction};
use crate::board::{self, Ending, Voice};
use crate::context::Context;
use crate::games::describe;
use crate::pieces;
use crate::screens::share::leading_person;
use crate::words::{share, table as words};

pub fn view(cx: &Context, voice: &Voice, session: &Session) -> View<TableAction> {
    let game = session.game();
    let (lang, players) = (cx.lang, game.referee().players());
    let Ending { is_won, face, headline, detail, totals } = board::ending(voice, game);
    let people =
        Vec::from_iter((0..players.len()).filter(|&seat| players[seat].computer.is_none()));
    let profile = |&seat: &usize| {
        let name = (people.len() > 1).then(|| voice.names.of(seat));
        let label =
            name.as_ref().map_or(words::profile(lang).into(), |name| words::profile_of(lang, name));
        view!(ProfileButton { label, name, profile: TableAction::Profile(seat) })
    };
    let may_step_up = describe(game.id()).offers_next_opponent && is_won && !cx.options.locked;
    let (stronger, stronger_table) =
        stronger_table(game.id(), players).filter(|_| may_step_up).unzip();
    view!(Ending {
        is_won,
        face,
        headline,
        detail,
        note: session.master_missed.then(|| words::master_missed(lang)),
        totals,
        review_label: words::review(lang),
        review: cx.help_is_open().then_some(TableAction::Review),
        share_label: share::share(lang),
        share: cx.help_is_open().then_some(TableAction::Share(leading_person(game))),
        profiles: people.iter().filter(|_| cx.is_free()).map(profile),
        next_face: stronger.map(|next| pieces::face(Some(next))),
        next_label: stronger
            .map(|next| words::next_opponent(lang, pieces::computer_name(lang, next))),
        next_opponent: stronger_table.map(TableAction::Rematch),
    })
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
