use harness::{Tab, assert_says};
use play::coach::CardsReason::{self, *};
use push_your_luck::ten_and_half::{self, Card, Dealer};
use push_your_luck::{Game, GameId, Referee};
use solver::{Advice, Service};
use ui::Lang;

use super::{Census, advice, at_each_choice, game_after, option, rule_sets};
use crate::random_rules::any_keys;

const CARDS: GameId = GameId::TenAndHalf;
const KINDS: usize = 18;
/// Half of the last digit that the coach shows.
const UNSEEN: f64 = 0.005;

fn follows(reason: CardsReason, now: &ten_and_half::Referee, seat: usize, advice: &Advice) -> bool {
    let [hit, stand] = ["hit", "stand"].map(|it| option(&advice.options, it).unwrap().worth);
    let (hits, stands) = (hit - stand >= UNSEEN, stand - hit >= UNSEEN);
    let (rules, own, shown) = (now.rules(), now.hand_of(seat).shape(), now.dealer().shape());
    let busts = |card: &Card| own.with(card.value()).is_bust();
    let bust = now.unseen().filter(busts).count() as f64 / now.unseen().count() as f64;
    let is = |worth: f64, points: f64| (worth - points).abs() < 1e-9;
    let quotes = |total, risk| total == own.total && is(risk, bust);
    let draws_to = if let Dealer::Fixed(limit) = rules.dealer() { Some(limit) } else { None };
    let must_stand = draws_to.is_some_and(|limit| shown.total > limit);
    let must_draw = shown.cards > 0 && draws_to.is_some_and(|limit| shown.total <= limit);
    let is_tie = |total| total == own.total && total == shown.total;
    let pays_at_once = |card: Card| rules.special(own.with(card.value())).is_some();
    let mut stood = now.clone();
    stood.play(ten_and_half::Move::Stand).unwrap();
    let waiting =
        (0..now.players().len()).filter(|&other| other != seat && now.outcomes()[other].is_none());
    let results = Vec::from_iter(waiting.filter_map(|other| Some(stood.outcomes()[other]?.points)));
    let deals = now.dealer_seat() == Some(seat);
    match reason {
        DealerBehind => deals && hits && results.iter().all(|&points| points > 0),
        DealerAhead { total } => {
            deals && stands && total == own.total && results.iter().all(|&points| points < 0)
        }
        DealerHits { points, risk } => deals && hits && is(stand, points.into()) && is(risk, bust),
        DealerStands { points, risk } => {
            deals && stands && is(stand, points.into()) && is(risk, bust)
        }
        Lost => is(hit, -1.0) && is(stand, -1.0) && bust == 1.0,
        Close => !hits && !stands,
        AlreadyBeaten { dealer, total } => {
            hits && is(stand, -1.0) && (dealer, total) == (shown.total, own.total) && dealer > total
        }
        LosingTie { total } => hits && is(stand, -1.0) && is_tie(total),
        CannotBust { total } => hits && quotes(total, 0.0),
        FifthCard { risk } => {
            let mut fitting = now.unseen().filter(|card| !busts(card));
            hits && own.cards == 4 && is(risk, bust) && risk < 1.0 && fitting.all(pays_at_once)
        }
        TrySpecial { total, risk } => {
            hits && is(stand, 1.0) && rules.special_hands() && quotes(total, risk)
        }
        TooLow { risk, total } => hits && quotes(total, risk) && stand < 1.0,
        AlreadyWinning { dealer, total } => {
            stands
                && is(stand, 1.0)
                && must_stand
                && (dealer, total) == (shown.total, own.total)
                && total > dealer
        }
        WinningTie { total } => {
            stands && is(stand, 1.0) && must_stand && is_tie(total) && own.cards > shown.cards
        }
        SettleForTie { total, risk } => {
            stands && is(stand, 0.0) && must_stand && is_tie(total) && is(risk, bust)
        }
        TooRisky { risk } => stands && is(risk, bust) && risk >= 0.5,
        LetDealerDraw { risk, total } => stands && must_draw && quotes(total, risk) && risk > 0.0,
        StandDoesBetter { risk, total } => stands && quotes(total, risk),
    }
}

#[track_caller]
fn checked_reason(game: &Game, advice: &Advice) -> CardsReason {
    let Referee::TenAndHalf(referee) = game.referee() else { panic!("not cards") };
    let reason = CardsReason::of(referee, advice).unwrap();
    let figures = serde_json::json!(advice.options);
    assert!(
        follows(reason, referee, game.referee().chooser().unwrap(), advice),
        "“{}” beside {figures} in {}",
        reason.say(Lang::En),
        serde_json::json!(game.record())
    );
    reason
}

fn reason_after(rules: &str, moves: &str) -> CardsReason {
    let game = game_after(CARDS, rules, 1, moves);
    checked_reason(&game, &advice(&mut Service::default(), &game))
}

/// No seeded game deals all twelve face cards, which is what leaves a hand without hope.
fn reason_without_hope() -> CardsReason {
    let faces = Card::deck(false).filter(|card| card.value().get() == 0.5);
    let hits: String = faces.map(|card| format!(", hit, card {card}")).collect();
    reason_after(r#"{"ties":"dealer"}"#, &format!("card 4H, card 10S{hits}"))
}

#[test]
fn every_kind_of_reason_is_given_and_follows_from_its_figures() {
    let keys = any_keys(CARDS, |key| if key == "dealerDrawsTo" { 2..=8 } else { 1..=8 });
    let mut census = Census::default();
    for (rules, seats) in rule_sets(CARDS, keys, 48).iter().zip([1, 1, 1, 3].repeat(12)) {
        let seats = seats.max(*CARDS.seats_under(rules).start());
        let games = if seats == 1 { 12 } else { 1 };
        at_each_choice(CARDS, rules, seats, games, |game, advice| {
            census.count(checked_reason(game, advice));
        });
    }
    census.count(reason_without_hope());
    census.assert_kinds(KINDS);
}

#[test]
fn a_tie_that_wins_is_called_a_win() {
    let reason = reason_after(r#"{"ties":"more-cards"}"#, "card 5H, card 9S, hit, card 4H");
    assert_says(&reason.say(Lang::En), "you win the tie with more cards");
}

#[test]
fn a_dealer_who_may_draw_against_other_seats_has_not_won_yet() {
    let table = r#"game=ten-and-a-half&rules={"dealer":"optimal"}&opponents=steady,calculator"#;
    let mut tab = Tab::open(&format!("{table}&seat=3&seed=h&coach=always"));
    let hint = tab.settle().page.one(".hint").text();
    assert_says(&hint, "−0.46");
    assert_says(&hint, "does worse");
}
