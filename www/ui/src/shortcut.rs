//! Which shortcut a key stands for, on any keyboard layout.

/// The name that `aria-keyshortcuts` has for a `KeyboardEvent`'s `key` and `code`.
///
/// A key that types a Latin letter or a digit means that character, wherever it lies. Any other
/// means what a US keyboard has in its place.
pub fn shortcut_name<'a>(key: &'a str, code: &'a str, is_shifted: bool) -> &'a str {
    if key.chars().all(|typed| typed.is_ascii_alphanumeric()) {
        return key;
    }
    // With Shift, the top row types signs on purpose. So does a sign among Latin letters.
    let digit = code.strip_prefix("Digit").filter(|_| !is_shifted);
    let letter = code.strip_prefix("Key").filter(|_| !key.is_ascii());
    digit.or(letter).unwrap_or(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_means_what_it_types_or_else_where_it_lies() {
        for (layout, key, code, is_shifted, name) in [
            ("French", "&", "Digit1", false, "1"),
            ("French", "à", "Digit0", false, "0"),
            ("French", "1", "Digit1", true, "1"),
            ("French", "q", "KeyA", false, "q"),
            ("German", "y", "KeyZ", false, "y"),
            ("Czech", "+", "Digit1", false, "1"),
            ("Russian", "в", "KeyD", false, "D"),
            ("Russian", "В", "KeyD", true, "D"),
            ("Arabic", "١", "Digit1", false, "1"),
            ("Dvorak", "o", "KeyS", false, "o"),
            ("Dvorak", ".", "KeyE", false, "."),
            ("US", "!", "Digit1", true, "!"),
            ("US", "End", "Numpad1", false, "End"),
            ("US", "Escape", "Escape", false, "Escape"),
        ] {
            assert_eq!(shortcut_name(key, code, is_shifted), name, "{layout} {key}");
        }
    }
}
