use push_your_luck::greed::Points;
use push_your_luck::ten_and_half::HalfPoints;

messages! {
    review { en: "Review", zh: "复盘" }
    whose { en: "Whose game", zh: "看谁的表现" }
    waiting { en: "Going through the game…", zh: "正在复盘……" }
    ask_again { en: "Try to review again", zh: "重新复盘" }

    unfinished { en: "This review stops before the end of the game.", zh: "复盘到这里为止，此时胜负未分。" }
    level(name: &str) { en: "{name} ended level.", zh: "{name}不输不赢。" }
    won_on_skill(name: &str) {
        en: "{name} won more by the others' errors than by luck.",
        zh: "{name}赢在打法：别人的失误比运气帮的忙更大。",
    }
    won_by_the_rules(name: &str) {
        en: "{name} won on the edge that these rules give.",
        zh: "{name}主要赢在规则本身有利。",
    }
    won_well(name: &str) { en: "{name} had the luck, and played well too.", zh: "{name}手气好，打得也好。" }
    won_on_luck(name: &str) { en: "{name} won on luck.", zh: "{name}赢在运气。" }
    lost_on_errors(name: &str) { en: "{name} lost more by choices than by luck.", zh: "{name}主要输在打法，不怪运气。" }
    lost_to_the_odds(name: &str) {
        en: "{name} lost to odds that were poor from the start.",
        zh: "{name}主要输在形势本就不利。",
    }
    lost_on_luck(name: &str) { en: "{name} lost on luck, not on play.", zh: "{name}输在运气，不在打法。" }
    lost_on_both(name: &str) {
        en: "{name} lost mostly on luck, though errors did not help.",
        zh: "{name}主要输在运气，但失误也帮了倒忙。",
    }
    accuracy { en: "Accuracy", zh: "准确率" }
    no_choices { en: "No choices", zh: "无需选择" }
    start { en: "At the start", zh: "开局" }
    luck { en: "Luck", zh: "运气" }
    own_errors { en: "Own errors", zh: "自己的失误" }
    others_errors { en: "Others' errors", zh: "别人的失误" }
    result { en: "Result", zh: "结果" }
    unit_chance { en: "In chance of winning, against best play.", zh: "单位为胜率，以最优打法为准。" }
    adds_up { en: "Every swing adds up, so a total can pass 100%.", zh: "每次起落都会累加，所以合计可能超过 100%。" }
    unit_points { en: "In points, against best play.", zh: "单位为分，以最优打法为准。" }

    graph_chance(now: &str) { en: "Chance of winning: {now}", zh: "胜率：{now}" }
    graph_points(now: &str) { en: "Expected final tally: {now}", zh: "预期总分：{now}" }
    graph_legend { en: "Squares mark errors. Select any point.", zh: "方块表示失误。点选任意一点可查看当时的局面。" }
    choose_moment { en: "Moment of the game", zh: "对局进度" }
    position(now: usize, last: usize) { en: "Move {now} of {last}", zh: "第 {now} 步 / 共 {last} 步" }
    earlier { en: "One move earlier", zh: "上一步" }
    later { en: "One move later", zh: "下一步" }

    worst { en: "Costliest choices", zh: "损失最大的几步" }
    all_choices(count: usize) { en: "Every choice ({count})", zh: "全部选择（{count}）" }
    best { en: "Best", zh: "最佳" }
    good { en: "Good", zh: "不错" }
    inaccuracy { en: "Inaccuracy", zh: "欠妥" }
    mistake { en: "Mistake", zh: "失误" }
    blunder { en: "Blunder", zh: "大错" }
    coached { en: "· with the coach", zh: "· 看过教练" }
    in_round(round: u32) { en: "Round {round}", zh: "第 {round} 轮" }
    in_hand(hand: u32) { en: "Hand {hand}", zh: "第 {hand} 手" }
    next_from(name: &str) { en: "Next move: {name}", zh: "下一步：{name}" }
    keep(dice: &str) { en: "Keep {dice}", zh: "留下 {dice}" }
    bank(points: Points) { en: "Bank {points}", zh: "收手，记 {points} 分" }
    roll(dice: usize, points: Points) { en: "Throw {dice} dice on {points}", zh: "{points} 分时再掷 {dice} 颗" }
    roll_one(points: Points) { en: "Throw 1 die on {points}", zh: "{points} 分时再掷 1 颗" }
    hit(total: HalfPoints) { en: "Hit on {total}", zh: "{total} 点要牌" }
    stand(total: HalfPoints) { en: "Stand on {total}", zh: "{total} 点停牌" }
    better(best: &str, cost: &str) { en: "Cost {cost}. Better: {best}", zh: "损失 {cost}。应该：{best}" }

    retry { en: "Try again", zh: "再试一次" }
    found_it { en: "That is the best move!", zh: "这就是最佳走法！" }
    not_yet(grade: &str, cost: &str) { en: "{grade}: that costs {cost}.", zh: "{grade}：这样会损失 {cost}。" }
    done { en: "Done", zh: "完成" }
}
