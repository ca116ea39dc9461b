//! `PushYourLuck.newGame`: the referee, for someone else's table.

use push_your_luck::ten_and_half::Hand;
use push_your_luck::{Chance, Game, Referee, Seed, greed};
use serde::Serialize;
use solver::Refusal;
use wasm_bindgen::prelude::*;

use super::convert::{field, read, read_game, read_seed, rules_in, to_js};
use super::events::Event;

#[wasm_bindgen]
pub struct RefereedGame {
    game: Game,
    seed: Seed,
    number: u32,
}

#[wasm_bindgen]
impl RefereedGame {
    #[wasm_bindgen(constructor)]
    pub fn new(given: JsValue) -> Result<Self, Refusal> {
        let game = Game::new(read_game(&given)?, &rules_in(&given)?, field(&given, "players")?)?;
        let number = field::<Option<std::num::NonZeroU32>>(&given, "number")?.map_or(1, u32::from);
        Ok(Self { game, seed: read_seed(&given)?.unwrap_or_else(Seed::random), number })
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> JsValue {
        to_js(&Vec::from_iter(self.game.referee().legal_moves().iter().map(ToString::to_string)))
    }

    pub fn outcome(&self) -> JsValue {
        to_js(&self.game.outcome(&Chance::new(&self.seed, self.number)).map(|it| it.to_string()))
    }

    pub fn play(&mut self, played: JsValue) -> Result<JsValue, Refusal> {
        let text = read::<String>("move", played)?;
        let events = self.game.read_move(&text).and_then(|played| self.game.play(played));
        let events = events.map_err(|cause| format!("`{text}`: {cause}"))?;
        let events = to_js(&Vec::from_iter(events.iter().filter_map(|&event| Event::of(event))));
        self.game.reveal_seed(&self.seed, self.number);
        Ok(events)
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    #[wasm_bindgen(getter)]
    pub fn record(&self) -> JsValue {
        to_js(self.game.record())
    }

    #[wasm_bindgen(getter)]
    pub fn state(&self) -> JsValue {
        to_js(&State::of(self.game.referee()))
    }
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum State {
    Greed {
        seat: usize,
        round: u32,
        turn_points: u32,
        dice: usize,
        thrown: Option<Vec<u8>>,
        scores: Vec<Option<u32>>,
        busts: Vec<u8>,
        to_beat: Option<u32>,
        winner: Option<usize>,
    },
    Cards {
        seat: Option<usize>,
        hand: u32,
        dealer_seat: Option<usize>,
        hands: Vec<Cards>,
        dealer: Cards,
        tallies: Vec<i32>,
    },
}

#[derive(Serialize)]
struct Cards {
    cards: Vec<String>,
    total: f64,
}

impl State {
    fn of(referee: &Referee) -> Self {
        let cards = |hand: &Hand| Cards {
            cards: hand.cards().iter().map(ToString::to_string).collect(),
            total: hand.total().get(),
        };
        match referee {
            Referee::Greed(dice) => Self::Greed {
                seat: dice.seat(),
                round: dice.round(),
                turn_points: dice.turn_points().get(),
                dice: dice.dice_left(),
                thrown: if let greed::Phase::Keeping(thrown) = dice.phase() {
                    Some(thrown.faces().into())
                } else {
                    None
                },
                scores: dice
                    .sheet()
                    .lines()
                    .iter()
                    .map(|it| it.is_in.then_some(it.total.get()))
                    .collect(),
                busts: dice.sheet().lines().iter().map(|line| line.busts).collect(),
                to_beat: dice.to_beat().map(greed::Points::get),
                winner: dice.snapshot().winner,
            },
            Referee::TenAndHalf(table) => Self::Cards {
                seat: referee.chooser(),
                hand: table.hand_number(),
                dealer_seat: table.dealer_seat(),
                hands: table.hands().iter().map(cards).collect(),
                dealer: cards(table.dealer()),
                tallies: table.tallies().iter().map(|tally| tally.points).collect(),
            },
        }
    }
}
