//! What release 0.1.0 has in `push_your_luck::typed`.

use push_your_luck::typed::{fold, is_name, narrow, number};

fn functions() {
    let _: fn(&str) -> String = fold;
    let _: fn(&str, &str) -> bool = is_name;
    let _: fn(char) -> char = narrow;
    let _: fn(&str) -> Option<f64> = number;
}
