//! The front end without a browser: the `App`, driven through its views as a player would.

mod additions;
mod assignment;
mod cards_table;
mod coach;
mod course_grades;
mod downloads;
mod editor;
mod endless;
mod faults;
mod greed_table;
mod hand_in;
mod hand_in_files;
mod history_monkey;
mod keeping;
mod lab;
mod lab_rules;
mod layout;
mod lesson;
mod locks;
mod monkey;
mod names;
mod options;
mod pacing;
mod reloading;
#[path = "../random_rules.rs"]
mod random_rules;
mod reasons;
mod review;
mod routes;
mod rules_page;
mod scene;
mod setup;
mod solver_loading;
mod speech;
mod tape;
mod teach;
