//! The programming exercise: the task, a student's own check, and the teacher's side.

mod cause;
mod check;
mod class;
mod examples;
mod hand_out;
mod judge;
mod marked;
mod marks;
mod number;
mod sheet;
mod starters;
mod task;
mod working;
mod wrong_line;

use play::context::{Context, Destination, Effect, RulesOwner, Screen};
use play::files::OpenedFile;
use play::pieces;
use push_your_luck::GameId;
use push_your_luck::exercise::Stage;
use ui::{Route, View, view};

use self::check::{Check, CheckAction};
use self::class::{Class, ClassAction};
use self::hand_out::HandOutAction;
use self::sheet::{Sheet, SheetAction};
use self::task::Task;
use crate::hosting::Hosting;
use crate::words::exercise as words;

pub struct ExerciseScreen {
    tab: Tab,
    task: Task,
    sheet: Sheet,
    check: Check,
    class: Class,
    hosting: Hosting,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Task,
    Check,
    SetUp,
    Mark,
}

impl Tab {
    /// A locked link is a student's.
    fn offered(cx: &Context) -> &'static [Self] {
        if cx.options.locked {
            &[Self::Task, Self::Check]
        } else {
            &[Self::Task, Self::Check, Self::SetUp, Self::Mark]
        }
    }

    fn offered_as(id: &str, cx: &Context) -> Option<Self> {
        Self::offered(cx).iter().copied().find(|tab| tab.id() == id)
    }

    fn id(self) -> &'static str {
        match self {
            Self::Task => "task",
            Self::Check => "check",
            Self::SetUp => "set-up",
            Self::Mark => "mark",
        }
    }
}

#[derive(Clone)]
pub enum ExerciseAction {
    Tab(Tab),
    Sheet(SheetAction),
    Check(CheckAction),
    HandOut(HandOutAction),
    Class(ClassAction),
}

impl ExerciseScreen {
    /// Just as the link says, since a teacher keeps it to mark under the same rules later.
    pub fn of_link(cx: &mut Context) -> Self {
        cx.forget_chosen_rules(RulesOwner::Exercise);
        for game in GameId::ALL {
            cx.store.forget_note(&note_key(game.id(), cx));
        }
        Self::of_options(Tab::Task, cx)
    }

    fn of_options(tab: Tab, cx: &Context) -> Self {
        Self::of_game(tab, cx.options.game.unwrap_or(GameId::Greed), cx)
    }

    /// For a student's link, where it is the only screen. The root has no route to keep its tab in.
    pub fn as_root(cx: &Context) -> Self {
        let noted = cx.store.noted::<String>(&note_key("tab", cx));
        Self::of_options(noted.and_then(|id| Tab::offered_as(&id, cx)).unwrap_or(Tab::Task), cx)
    }

    pub fn of_game(tab: Tab, game: GameId, cx: &Context) -> Self {
        Self::new(tab, game, &chosen_stages(game, cx), cx)
    }

    fn new(tab: Tab, game: GameId, stages: &[Stage], cx: &Context) -> Self {
        let task = Task::new(game, stages, cx);
        Self {
            tab,
            sheet: Sheet::new(&task),
            check: Check::open(&task, cx),
            class: Class::open(&task, cx),
            hosting: Hosting::open(cx),
            task,
        }
    }

    /// Starts afresh, unless the game, its rules and the stages are as they were.
    fn set_task(&mut self, game: GameId, stages: &[Stage], cx: &mut Context) {
        let (old, new) = (&self.task, Task::new(game, stages, cx));
        if (old.game, &old.rules, &old.wanted) != (new.game, &new.rules, &new.wanted) {
            self.class.stop(cx);
            cx.close_offer();
            *self = Self::new(self.tab, game, stages, cx);
        }
    }

    fn hand_out(&mut self, action: HandOutAction, cx: &mut Context) {
        let (game, mut stages) = (self.task.game, self.task.wanted.clone());
        match action {
            HandOutAction::Choose(choice) => {
                let chosen = choice.make(RulesOwner::Exercise, game, cx);
                let stages = if chosen == game { stages } else { chosen_stages(chosen, cx) };
                self.set_task(chosen, &stages, cx);
            }
            HandOutAction::Stage(stage) => {
                if !stages.contains(&stage) {
                    stages.push(stage);
                } else if stages.len() > 1 {
                    stages.retain(|&it| it != stage);
                }
                let ids = Vec::from_iter(stages.iter().map(|stage| stage.id()));
                cx.store.note_in_tab(&note_key(game.id(), cx), &ids);
                self.set_task(game, &stages, cx);
            }
            HandOutAction::Address(typed) => self.hosting.set(typed, cx),
            HandOutAction::Copy(link) => cx.offer_text(link),
            HandOutAction::SaveFile => hand_out::save_single_file(&self.task, cx),
            HandOutAction::SaveForJudge(stage) => judge::save(&self.task, stage, cx),
        }
    }
}

/// Like the rules, they are those last chosen in this browser tab, or else the options'.
fn chosen_stages(game: GameId, cx: &Context) -> Vec<Stage> {
    match cx.store.noted::<Vec<String>>(&note_key(game.id(), cx)) {
        Some(ids) => ids.iter().filter_map(|id| Stage::from_id(game, id)).collect(),
        None => cx.options.stages.clone(),
    }
}

fn note_key(what: &str, cx: &Context) -> String {
    format!("exercise-{what}:{}", cx.options.origin(cx.page()))
}

impl Destination for ExerciseScreen {
    const NAME: &str = "exercise";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let id = route.argument(0).unwrap_or(Tab::Task.id());
        let tab = Tab::offered_as(id, cx).filter(|_| cx.help_is_open())?;
        let Some(game) = route.argument(1).filter(|_| !cx.options.locked) else {
            return Some(Self::of_options(tab, cx));
        };
        let game = GameId::from_id(game)?;
        let stages = Vec::from_iter(route.argument(2).and_then(|id| Stage::from_id(game, id)));
        Some(Self::new(tab, game, &stages, cx))
    }
}

impl Screen for ExerciseScreen {
    type Action = ExerciseAction;

    fn route(&self) -> Option<Route> {
        let route = Route::new(Self::NAME).with(self.tab.id()).with(self.task.game.id());
        Some(match self.task.wanted[..] {
            [only] => route.with(only.id()),
            _ => route,
        })
    }

    fn title(&self, cx: &Context) -> String {
        words::title(cx.lang).into()
    }

    /// The editor may have changed the rules.
    fn resume(&mut self, cx: &mut Context) {
        self.set_task(self.task.game, &self.task.wanted.clone(), cx);
        self.tick(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.class.stop(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.class.mark_for_a_while(&self.task, cx);
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.class.read_again(cx);
    }

    fn open_files(&mut self, files: Vec<OpenedFile>, cx: &mut Context) {
        match self.tab {
            Tab::Mark => self.class.add_files(files, &self.task, cx),
            _ => self.check.add_files(files, &self.task, cx),
        }
    }

    fn update(&mut self, action: ExerciseAction, cx: &mut Context) {
        match action {
            ExerciseAction::Tab(tab) => {
                self.tab = tab;
                cx.store.note_in_tab(&note_key("tab", cx), &tab.id());
                cx.close_offer();
            }
            ExerciseAction::Sheet(SheetAction::Print) => cx.emit(Effect::Print),
            ExerciseAction::Sheet(SheetAction::Save(starter)) => starter.save(cx),
            ExerciseAction::Check(action) => self.check.update(action, &self.task, cx),
            ExerciseAction::HandOut(action) => self.hand_out(action, cx),
            ExerciseAction::Class(action) => self.class.update(action, &self.task, cx),
        }
    }

    fn view(&self, cx: &Context) -> View<ExerciseAction> {
        let (lang, task) = (cx.lang, &self.task);
        let tabs = Tab::offered(cx).iter().map(|&tab| {
            let label = match tab {
                Tab::Task => words::task_tab,
                Tab::Check => words::check_tab,
                Tab::SetUp => words::set_up_tab,
                Tab::Mark => words::mark_tab,
            };
            pieces::chip(label(lang), tab == self.tab, ExerciseAction::Tab(tab))
        });
        let part = match self.tab {
            Tab::SetUp => {
                Some(hand_out::view(task, &self.hosting, cx).map(ExerciseAction::HandOut))
            }
            _ if task.stages.is_empty() => None,
            Tab::Task => Some(
                self.sheet
                    .view(task, hand_out::link_for_students(task, &self.hosting, cx), lang)
                    .map(ExerciseAction::Sheet),
            ),
            Tab::Check => Some(self.check.view(task, lang).map(ExerciseAction::Check)),
            Tab::Mark => Some(self.class.view(task, lang).map(ExerciseAction::Class)),
        };
        view!(Exercise { tabs, trouble: task.trouble(lang), part })
    }
}
