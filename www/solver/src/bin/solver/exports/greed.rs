use push_your_luck::greed::{Dice, Position, Questions, Rules, Solution};
use serde::Serialize;
use solver::{Refusal, positions};
use wasm_bindgen::prelude::*;

use super::convert::{field, read, read_rules, to_js};

fn rules_from(rules: JsValue) -> Result<Rules, Refusal> {
    Ok(Rules::new(&read_rules(rules)?)?)
}

fn dice_from(name: &str, faces: &[f64], rules: &Rules) -> Result<Dice, Refusal> {
    let face = |&face: &f64| if face.fract() == 0.0 { face as u8 } else { 0 };
    let dice = Dice::new(&faces.iter().map(face).collect::<Vec<_>>())
        .filter(|dice| dice.len() <= rules.dice());
    Ok(dice.ok_or_else(|| {
        format!("{name}: expected up to {} dice, each showing 1 to 6", rules.dice())
    })?)
}

/// The checked keys, as plain data that a worker can be sent.
#[wasm_bindgen(js_name = greedRules)]
pub fn check_rules(rules: JsValue) -> Result<JsValue, Refusal> {
    Ok(to_js(&rules_from(rules)?.settings().overrides()))
}

#[wasm_bindgen(js_name = greedScore)]
pub fn score(dice: JsValue, rules: JsValue) -> Result<JsValue, Refusal> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Score {
        points: u32,
        dice_used: usize,
    }
    let rules = rules_from(rules)?;
    let best = dice_from("dice", &read::<Vec<f64>>("dice", dice)?, &rules)?.score(&rules);
    Ok(to_js(&Score { points: best.points.get(), dice_used: best.dice.len() }))
}

#[wasm_bindgen(js_name = greedQuestions)]
pub fn questions(rules: JsValue) -> Result<JsValue, Refusal> {
    let questions = Questions::new(&rules_from(rules)?)?;
    Ok(to_js(&positions::of_greed(&questions)))
}

#[wasm_bindgen]
pub struct GreedSolution(Solution);

#[wasm_bindgen]
impl GreedSolution {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: JsValue, players: usize, table: Vec<f32>) -> Result<Self, Refusal> {
        let solution = Solution::from_table(&rules_from(rules)?, players, table);
        Ok(Self(solution.ok_or("the solver's table does not fit these rules")?))
    }

    #[wasm_bindgen(getter)]
    pub fn exact(&self) -> bool {
        self.0.exact()
    }

    #[wasm_bindgen(getter, js_name = winChances)]
    pub fn win_chances(&self) -> JsValue {
        to_js(&self.0.win_chances())
    }

    pub fn decision(&self, given: JsValue) -> Result<JsValue, Refusal> {
        #[derive(Serialize)]
        struct Decision {
            roll: Option<f64>,
            bank: Option<f64>,
        }
        let decision = self.0.decision_after(
            &self.busts(&given)?,
            &Position { dice: field(&given, "dice")?, ..position(&given)? },
        )?;
        Ok(to_js(&Decision { roll: decision.roll, bank: decision.bank }))
    }

    pub fn keeps(&self, given: JsValue) -> Result<JsValue, Refusal> {
        #[derive(Serialize)]
        struct Keep<'a> {
            dice: &'a [u8],
            points: u32,
            chance: f64,
        }
        let thrown = dice_from("thrown", &field::<Vec<f64>>(&given, "thrown")?, self.0.rules())?;
        let keeps = self.0.keeps_after(&self.busts(&given)?, &position(&given)?, &thrown)?;
        let keeps = keeps.iter().map(|(keep, chance)| Keep {
            dice: keep.dice.faces(),
            points: keep.points.get(),
            chance: *chance,
        });
        Ok(to_js(&keeps.collect::<Vec<_>>()))
    }
}

impl GreedSolution {
    fn busts(&self, given: &JsValue) -> Result<Vec<u8>, Refusal> {
        Ok(field::<Option<_>>(given, "busts")?.unwrap_or_else(|| vec![0; self.0.players()]))
    }
}

fn position(given: &JsValue) -> Result<Position, Refusal> {
    Ok(Position {
        scores: field(given, "scores")?,
        turn_points: field(given, "turnPoints")?,
        turns_left: field(given, "turnsLeft")?,
        dice: 0,
    })
}
