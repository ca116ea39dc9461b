//! Each folder is one screen: its state, actions, view, template and styles.

pub mod bad_options;
pub mod challenge;
pub mod daily;
pub mod home;
pub mod house_rules;
pub mod ladder;
pub mod loading;
pub mod open_record;
pub mod player;
pub mod profiles;
pub mod puzzles;
pub mod review;
pub mod rule_sets;
pub mod rules_page;
pub mod score;
pub mod setup;
pub mod share;
pub mod table;
pub mod versus;
