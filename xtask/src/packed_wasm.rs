//! The wasm files, packed with xz. That is a fifth smaller than gzip, and many hosts do not
//! compress wasm at all. www/js/packed-wasm.js opens them.
//!
//! A packed file is itself a wasm module, with the program in a custom section.

use std::io::Write;

use anyhow::Result;
use lzma_rust2::{CheckType, XzOptions, XzWriter};

const EMPTY_MODULE: &[u8] = b"\0asm\x01\0\0\0";
const CUSTOM_SECTION: u8 = 0;
const SECTION_NAME: &str = "xz-program";
/// The browser sets this much memory aside to unpack.
const DICTIONARY_BYTES: u32 = 1 << 21;

pub fn pack(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(9);
    options.lzma_options.dict_size = DICTIONARY_BYTES;
    options.set_check_sum_type(CheckType::Crc32);
    let mut xz = XzWriter::new(Vec::new(), options)?;
    xz.write_all(wasm)?;

    let mut module = EMPTY_MODULE.to_vec();
    add_section(&mut module, SECTION_NAME, &xz.finish()?)?;
    Ok(module)
}

/// Adds an empty section that has the version for its name, so that the file ends with that.
pub fn stamp(mut module: Vec<u8>, version: &str) -> Result<Vec<u8>> {
    add_section(&mut module, version, &[])?;
    Ok(module)
}

fn add_section(module: &mut Vec<u8>, name: &str, data: &[u8]) -> Result<()> {
    let mut section = Vec::new();
    leb128::write::unsigned(&mut section, name.len() as u64)?;
    section.extend(name.bytes());
    section.extend(data);

    module.push(CUSTOM_SECTION);
    leb128::write::unsigned(module, section.len() as u64)?;
    module.extend(section);
    Ok(())
}
