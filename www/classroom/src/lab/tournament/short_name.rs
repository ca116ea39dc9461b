//! Long names, cut so that the part that differs is in view.

use crate::lab::charts::clip;

/// `name` in `room` letters. If its start would read like another's, it is the start that goes.
pub fn short_name<'a>(name: &str, all: impl Iterator<Item = &'a str>, room: usize) -> String {
    let clipped = clip(name, room);
    let alike = all.filter(|other| *other != name && clip(other, room) == clipped);
    let shared = |other: &str| name.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let Some(shared) = alike.map(shared).max() else { return clipped };
    let letters: Vec<char> = name.chars().collect();
    let difference = shared.min(letters.len() - 1);
    // From the start of the word, if that leaves room for the difference.
    let nearby = difference.saturating_sub(room * 2 / 3).max(1)..=difference;
    let word = nearby.rev().find(|&place| !letters[place - 1].is_alphanumeric());
    let start = word.unwrap_or(difference.saturating_sub(1));
    clip(&format!("…{}", String::from_iter(&letters[start..])), room)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shortened(names: &[&str], room: usize) -> Vec<String> {
        names.iter().map(|name| short_name(name, names.iter().copied(), room)).collect()
    }

    #[test]
    fn the_part_that_differs_is_shown() {
        let names =
            ["Week 3 entry_202600_Ann", "Week 3 entry_202601_Bob", "Steady", "Calculator 2"];
        assert_eq!(shortened(&names, 9), ["…202600_A…", "…202601_B…", "Steady", "Calculato…"]);
        assert_eq!(shortened(&names, 30), names);
        assert_eq!(
            shortened(&["概率论第三周作业张三", "概率论第三周作业李四"], 9),
            ["…业张三", "…业李四"]
        );
    }
}
