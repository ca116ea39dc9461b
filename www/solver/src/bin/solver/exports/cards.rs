use push_your_luck::ten_and_half::{self, Rank, Rules, Solution};
use serde::Serialize;
use solver::{Contender, HandResult, Refusal, positions};
use wasm_bindgen::prelude::*;

use super::convert::{field, read, read_rules, to_js};

#[wasm_bindgen]
pub struct CardsSolution(Solution);

#[wasm_bindgen]
impl CardsSolution {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: JsValue) -> Result<Self, Refusal> {
        Ok(Self(Solution::new(&Rules::new(&read_rules(rules)?)?)))
    }

    pub fn summary(&self) -> JsValue {
        summary(self.0.summary())
    }

    pub fn evaluate(&self, strategy: JsValue) -> Result<JsValue, Refusal> {
        Ok(summary(read::<Contender>("strategy", strategy)?.at_cards(&self.0)?))
    }

    pub fn decision(&self, given: JsValue) -> Result<JsValue, Refusal> {
        #[derive(Serialize)]
        struct Decision {
            hit: Option<f64>,
            stand: f64,
        }
        let is_dealers = field::<Option<bool>>(&given, "asDealer")? == Some(true);
        let decide = if is_dealers { Solution::dealer_decision } else { Solution::decision };
        let decision = decide(&self.0, &ranks(&given, "player")?, &ranks(&given, "dealer")?)?;
        Ok(to_js(&Decision { hit: decision.hit, stand: decision.stand }))
    }

    pub fn positions(&self) -> JsValue {
        to_js(&positions::of_cards(self.0.rules()))
    }
}

fn summary(summary: ten_and_half::Summary) -> JsValue {
    to_js(&HandResult::from(summary))
}

fn ranks(given: &JsValue, holder: &str) -> Result<Vec<Rank>, Refusal> {
    let rank = |name: &String| {
        let unknown =
            || format!("{holder}: `{name}` is not one of A, 2 to 10, J, Q, K, joker").into();
        Rank::from_name(name).ok_or_else(unknown)
    };
    field::<Vec<String>>(given, holder)?.iter().map(rank).collect()
}
