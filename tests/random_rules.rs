//! Random rule sets, drawn from the rule books, so that a new key is tested unasked.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use push_your_luck::keys::{Key, Kind, Range, Value};
use push_your_luck::{GameId, Overrides};

/// The same cases in every run. Shrinking is cut short, since a case may need a whole solve.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(3000);
    let config = ProptestConfig { cases, rng_seed, ..ProptestConfig::default() };
    ProptestConfig { failure_persistence: None, max_shrink_time: 20_000, ..config }
}

/// A value for every key of `game`. A number also lies within the `bounds` of its key's name, and
/// points are often zero. The keys may be refused as a whole.
pub fn any_keys<B: Fn(&str) -> RangeInclusive<i32>>(
    game: GameId,
    bounds: B,
) -> impl Strategy<Value = Overrides> + use<B> {
    let keys = game.rule_book().keys;
    let values: Vec<_> = keys.iter().map(|key| any_value(key, bounds(key.name))).collect();
    values.prop_map(move |values| {
        let pairs = keys.iter().zip(values);
        pairs.fold(Overrides::default(), |rules, (key, value)| rules.with(key.name, value))
    })
}

fn any_value(key: &Key, bounds: RangeInclusive<i32>) -> BoxedStrategy<Value> {
    let number = |Range { least, most, step }| {
        let [low, high] = [least.max((*bounds.start()).into()), most.min((*bounds.end()).into())];
        let steps = ((high - low) / step) as i32;
        let more_zeros = if low == 0.0 { steps / 3 } else { 0 };
        (-more_zeros..=steps).prop_map(move |steps| low + f64::from(steps.max(0)) * step)
    };
    match key.kind {
        Kind::Flag => any::<bool>().prop_map_into().boxed(),
        Kind::Choice(names) => select(names).prop_map_into().boxed(),
        Kind::Number(range) => number(range).prop_map_into().boxed(),
        Kind::PerFace(range) => {
            prop::collection::vec(number(range), 6).prop_map(|all| Value::List(all.into())).boxed()
        }
        Kind::PerCount(range) => {
            prop::collection::vec(number(range), 3).prop_map(|all| Value::List(all.into())).boxed()
        }
        _ => panic!("`{}` is of a new kind", key.name),
    }
}
