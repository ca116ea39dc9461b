//! The end of a game, which invites another.

use push_your_luck::{Computer, Game, GameId, Player, Referee, greed::Phase};

use super::{TableAction, Voice, cards, greed, words};
use crate::app::{Context, FrameAction, FullScreen};
use crate::pieces;
use crate::screens::share;
use crate::view::View;

pub fn view(cx: &Context, voice: &Voice, game: &Game) -> View {
    let lang = voice.lang;
    let (view, winner) = match game.referee() {
        Referee::Greed(referee) => {
            let winner = if let Phase::Over(seat) = referee.phase() { seat } else { 0 };
            (greed::ending(voice, game, winner), Some(&referee.players()[winner]))
        }
        Referee::TenAndHalf(referee) => (cards::ending(voice, referee), None),
    };
    let view = view.text("review-label", words::review(lang)).press_if(
        "review",
        cx.help_is_open(),
        TableAction::Review,
    );
    let players = game.referee().players();
    let person = players.iter().position(|player| player.computer.is_none());
    let seat = person.unwrap_or_default();
    let profile = FrameAction::Open(FullScreen::ProfileAfter(
        players[seat].name.clone(),
        Box::new(game.record().clone()),
    ));
    let view = view
        .text("share-label", share::label(lang))
        .press_if("share", cx.help_is_open(), TableAction::Share(seat))
        .text("profile-label", words::profile(lang))
        .press_if("profile", person.is_some() && cx.help_is_open() && !cx.options.locked, profile);
    let may_step_up = winner.is_some_and(|winner| winner.computer.is_none()) && !cx.options.locked;
    match stronger_table(players).filter(|_| may_step_up) {
        Some((stronger, players)) => view
            .child("next-face", pieces::face(Some(stronger)))
            .text("next-label", words::next_opponent(lang, pieces::computer_name(lang, stronger)))
            .press("next-opponent", TableAction::Rematch(players)),
        None => view,
    }
}

/// The weakest computer gives its seat to the one just above the strongest.
fn stronger_table(players: &[Player]) -> Option<(Computer, Vec<Player>)> {
    let stars = |player: &Player| Some(player.computer?.stars(GameId::Greed));
    let strongest = players.iter().filter_map(stars).max()?;
    let stronger = *Computer::ALL.iter().find(|next| next.stars(GameId::Greed) == strongest + 1)?;
    let mut players = players.to_vec();
    *players.iter_mut().min_by_key(|player| stars(player).unwrap_or(u8::MAX))? =
        Player::computer(stronger);
    Some((stronger, players))
}
