//! A struct for each `<template>` under `src`, which `view!` fills.

include!(concat!(env!("OUT_DIR"), "/templates.rs"));
