messages! {
    assignment { en: "Assignment", zh: "作业" }
    count(made: usize, graded: usize) { en: "{made}/{graded} choices", zh: "作业 {made}/{graded}" }
    choices_made { en: "Choices made", zh: "已做的选择" }
    standing(attempt: u32, made: usize, graded: usize) {
        en: "Attempt {attempt} · choices made: {made} of {graded}",
        zh: "第 {attempt} 次作答 · 已做 {made} 次选择，共 {graded} 次",
    }
    task(graded: usize) {
        en: "Choices to make: {graded}, in as many games as that takes. A forced move is not a choice.",
        zh: "一直玩到做满 {graded} 次选择，不限局数。别无选择的那一步不算。",
    }
    scoring {
        en: "The score is how close you come to best play. Winning and luck do not count.",
        zh: "成绩看的是你的选择有多接近最优打法，与输赢和运气无关。",
    }
    task_in_brief(graded: usize) {
        en: "Assignment: scored on the accuracy of {graded} choices, not on winning.",
        zh: "作业：按 {graded} 次选择的准确率计分，不看输赢。",
    }
    task_of_one {
        en: "Assignment: scored on the accuracy of one choice, not on winning.",
        zh: "作业：按一次选择的准确率计分，不看输赢。",
    }
    closed_for_now {
        en: "The coach, the lab and the review open when the attempt ends.",
        zh: "做完这次作业，才能用教练、实验室和复盘。",
    }
    no_choices {
        en: "These rules give the player no real choices, so an assignment on them cannot be finished.",
        zh: "这套规则下玩家没有可选的余地，作业无法做完。",
    }
    other_tab {
        en: "This assignment has moved on in another tab. It carries on from there.",
        zh: "这份作业在另一个标签页里有了新进度，已接着那边继续。",
    }
    play_on { en: "Continue", zh: "继续" }
    next_game { en: "Next game", zh: "下一局" }
    take_a_break { en: "Overview", zh: "作业概况" }
    see_score { en: "See your score", zh: "查看成绩" }
    all_made { en: "All done. See your score", zh: "已经做完，查看成绩" }
    done(score: &str) {
        en: "The attempt has ended. Its score is {score} out of 100.",
        zh: "这次作业做完了，成绩 {score} 分，满分 100。",
    }
    marking { en: "Marking your choices…", zh: "正在评分…" }
    not_marked {
        en: "The choices could not be marked yet. None of them is lost.",
        zh: "暂时没能评分，你做的选择都还在。",
    }
    mark_again { en: "Mark them now", zh: "重新评分" }
    out_of { en: "accuracy, out of 100", zh: "准确率，满分 100" }
    estimated {
        en: "At this table best play is estimated, so the score is an estimate too.",
        zh: "这一桌的最优打法是估算的，所以成绩也是估算值。",
    }
    recorded(score: &str) {
        en: "The course platform has recorded {score}.",
        zh: "课程平台已记下成绩：{score} 分。",
    }
    not_recorded {
        en: "The course platform is not recording this visit. When you finish, hand in a link or a file.",
        zh: "课程平台没有记录这次作答。做完后请用链接或文件交作业。",
    }
    send_again { en: "Try the platform again", zh: "再向平台提交一次" }
    hand_in { en: "Hand it in", zh: "交作业" }
    how_to_hand_in {
        en: "Nothing has been sent yet. Give your teacher the link or the file.",
        zh: "成绩不会自动提交，请把链接或文件发给老师。",
    }
    best_counts(attempt: u32, score: &str) {
        en: "They hold your best attempt: number {attempt}, which scored {score}.",
        zh: "交上去的是成绩最好的第 {attempt} 次，{score} 分。",
    }
    your_name { en: "Your name, as your teacher knows it", zh: "姓名（可加上学号）" }
    name_needed { en: "Type your name first.", zh: "请先填写姓名。" }
    copy_link { en: "Copy link", zh: "复制链接" }
    save_file { en: "Save file", zh: "保存文件" }
    review_game(number: usize) { en: "Review game {number}", zh: "复盘第 {number} 局" }
    try_again { en: "Try again", zh: "再做一次" }
    best_is_kept { en: "New games. Your best score stands.", zh: "换一批对局，成绩取最高的一次。" }
    next_student { en: "Another student's turn on this device", zh: "换一位同学用这台设备" }
    erase_and_go_on {
        en: "Handed in? Press again to erase this work",
        zh: "已经交了吗？再按一次就清除这份作业",
    }
}
