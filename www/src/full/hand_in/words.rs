messages! {
    paste_here {
        en: "Paste your students' links here, as many as you like. Names and chat around them do no harm.",
        zh: "把学生交来的链接粘贴到这里，多少条都行，夹着姓名或聊天内容也没关系。",
    }
    add { en: "Add to the table", zh: "加入表格" }
    open_files { en: "Open their files", zh: "打开学生交来的文件" }
    can_be_forged {
        en: "Each accuracy is worked out again here from the games, and nothing leaves this device. But games played in a student's browser can be forged, or played with help.",
        zh: "准确率都是在这里根据对局重新算出的，数据不会离开这台设备。但对局来自学生自己的浏览器，可以伪造，也可能有人帮忙。",
    }
    pasted_text { en: "Pasted text", zh: "粘贴的内容" }
    at_line(source: &str, line: usize) { en: "{source}, line {line}", zh: "{source}第 {line} 行" }
    not_read(count: usize) { en: "Not read: {count}", zh: "有 {count} 份没能读取" }
    dismiss { en: "Clear this list", zh: "清空这个列表" }
    too_many(most: usize) {
        en: "The table holds up to {most} hand-ins, so the rest were not read.",
        zh: "表格最多容纳 {most} 份作业，其余的没有读取。",
    }
    nothing_found { en: "There is no hand-in or game record in it.", zh: "里面没有找到作业或对局记录。" }
    no_answer { en: "This row holds no hand-in.", zh: "这一行里没有作业。" }
    other_link {
        en: "This link holds no hand-in. Ask for the one from “Copy link”, under the score.",
        zh: "这个链接里没有作业。请学生在成绩下方点“复制链接”，再发一次。",
    }
    no_games { en: "It holds no games.", zh: "里面没有任何对局。" }
    too_many_games(most: usize) { en: "It holds more than {most} games.", zh: "里面的对局超过了 {most} 局。" }
    no_person { en: "A computer played in the student's place.", zh: "学生的座位上是电脑在玩。" }
    mixed_tables {
        en: "Its games differ in their rules or players, which an assignment's never do.",
        zh: "各局的规则或玩家不一致，不是同一份作业里的对局。",
    }
    bad_count(most: usize) {
        en: "Its field “graded” must be from 1 to {most}.",
        zh: "“graded”字段必须在 1 到 {most} 之间。",
    }

    marking(done: usize, all: usize) { en: "Marked {done} of {all}…", zh: "已评 {done} 份，共 {all} 份…" }
    count(all: usize) { en: "Hand-ins: {all}", zh: "共 {all} 份" }
    mean(score: &str) { en: "mean: {score}", zh: "平均 {score} 分" }
    flagged(count: usize) { en: "flagged: {count}", zh: "{count} 份需要留意" }
    added(count: usize) { en: "Added {count} hand-ins.", zh: "已加入 {count} 份作业。" }
    added_one(name: &str, accuracy: &str, number: usize) {
        en: "{name} is no. {number} in the table. Accuracy: {accuracy}",
        zh: "{name}的作业已加入表格，序号 {number}，准确率：{accuracy}",
    }
    mark_rest { en: "Mark the rest", zh: "继续评分" }
    save_csv { en: "Save as CSV", zh: "导出 CSV 表格" }
    clear { en: "Clear the table", zh: "清空表格" }
    clear_for_good { en: "Saved the CSV? Press again to clear", zh: "已经导出了吗？再按一次就清空" }
    assignment_was { en: "The assignment was", zh: "布置的作业是" }
    rule(name: &str, value: &str) { en: "{name}: {value}", zh: "{name}：{value}" }
    choice_count(graded: usize) { en: "choices: {graded}", zh: "{graded} 次选择" }
    seed(seed: &str) { en: "seed “{seed}”", zh: "随机种子“{seed}”" }
    lone_game { en: "one game, not an assignment", zh: "单独一局，不是作业" }
    row_number { en: "No.", zh: "序号" }
    name { en: "Name", zh: "姓名" }
    games { en: "Games", zh: "对局" }
    reviews { en: "Review", zh: "复盘" }
    choices { en: "Choices", zh: "选择次数" }
    accuracy { en: "Accuracy", zh: "准确率" }
    attempt { en: "Attempt", zh: "第几次作答" }
    flags { en: "Flags", zh: "需要留意" }
    rules { en: "Rules", zh: "规则" }
    source { en: "Source", zh: "来源" }
    remove { en: "Remove", zh: "移除" }
    remove_row(name: &str) { en: "Remove {name}", zh: "移除{name}" }
    no_name { en: "(no name)", zh: "（未填姓名）" }
    nth_attempt(number: u32) { en: "attempt {number}", zh: "第 {number} 次作答" }
    review_game(number: usize, name: &str) { en: "Review game {number} of {name}", zh: "复盘{name}的第 {number} 局" }

    same_games(other: usize) { en: "Duplicate: the same games as no. {other}.", zh: "重复：对局与 {other} 号完全相同。" }
    same_name(other: usize) { en: "Duplicate: the same name as no. {other}.", zh: "重复：与 {other} 号同名。" }
    repeated_game { en: "Duplicate: it holds one game twice.", zh: "重复：同一局出现了两次。" }
    other_rules(terms: &str) { en: "Other rules: {terms}.", zh: "规则不同：{terms}。" }
    other_seed(seed: &str) { en: "Other seed: “{seed}”.", zh: "随机种子不同：“{seed}”。" }
    no_seed { en: "Other seed: it was played without one.", zh: "随机种子不同：做的时候没有设种子。" }
    coach_seen(coached: usize, choices: usize) {
        en: "Coach seen: at {coached} of {choices} choices.",
        zh: "看过教练：{choices} 次选择中有 {coached} 次。",
    }
    unfinished(choices: usize, graded: usize) {
        en: "Unfinished: {choices} of {graded} choices.",
        zh: "没做完：应做 {graded} 次选择，只有 {choices} 次。",
    }
    estimate { en: "The accuracy is an estimate.", zh: "准确率是估算值。" }
}
