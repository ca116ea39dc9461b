//! The front end without a browser: the `App`, driven through its views as a player would.

mod additions;
mod assignment;
mod cards_table;
mod coach;
mod course_grades;
mod editor;
mod faults;
mod greed_table;
mod hand_in;
mod hand_in_files;
mod keeping;
mod lab;
mod lesson;
mod monkey;
mod names;
mod options;
mod pacing;
mod review;
mod rules_page;
mod setup;
mod speech;
mod tape;
mod teach;
