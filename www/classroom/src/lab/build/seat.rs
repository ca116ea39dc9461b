//! Seats a built player at the table, across from the student who made it.

use std::rc::Rc;

use play::context::Context;
use play::screens::table::{Chooser, Session, StandIn, Table};
use push_your_luck::{Move, Player, Referee, greed};
use solver::Contender;
use solver::lab::Subject;

/// The table is handed only the choices, so the game's record has a name and moves, and no code.
pub fn table(subject: &Subject, name: &str, player: &Contender, cx: &Context) -> Option<Table> {
    let choose: Chooser = match subject {
        Subject::Greed(rules) => {
            let (players, strategy) = (greed::Players::new(rules), player.table(rules).ok()?);
            Rc::new(move |referee| match referee {
                Referee::Greed(referee) => players.choose_from(&strategy, referee).map(Move::Greed),
                Referee::TenAndHalf(_) => None,
            })
        }
        Subject::Cards(rules) => {
            let strategy = player.strategy(rules).ok()?;
            Rc::new(move |referee| match referee {
                Referee::TenAndHalf(referee) => strategy.choose(referee).map(Move::TenAndHalf),
                Referee::Greed(_) => None,
            })
        }
    };
    let players = vec![Player::person(""), Player::person(name)];
    let session = Session::new(subject.game(), subject.settings(), players, cx).ok()?;
    Some(Table::new(session.with_stand_in(StandIn { seat: 1, choose })))
}
