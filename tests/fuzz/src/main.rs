//! libFuzzer's way in. `cargo xtask fuzz` builds it, and names the target in `FUZZ_TARGET`.

#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
mod libfuzzer {
    use std::sync::LazyLock;

    static TARGET: LazyLock<fuzz::Target> =
        LazyLock::new(|| fuzz::target(&std::env::var("FUZZ_TARGET").unwrap_or_default()));

    libfuzzer_sys::fuzz_target!(|input: &[u8]| {
        fuzz::run(*TARGET, input);
    });

    libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
        match fuzz::mutate_json(&buffer[..size], seed).filter(|json| json.len() <= most) {
            Some(json) => {
                buffer[..json.len()].copy_from_slice(&json);
                json.len()
            }
            None => libfuzzer_sys::fuzzer_mutate(buffer, size, most),
        }
    });
}

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("run `cargo xtask fuzz`");
}
