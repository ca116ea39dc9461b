use crate::words::Lang;

pub fn games(lang: Lang, count: usize) -> String {
    if count == 1 { one_game(lang).into() } else { many_games(lang, count) }
}

messages! {
    one_game { en: "1 game", zh: "1 局" }
    many_games(count: usize) { en: "{count} games", zh: "{count} 局" }
    unnamed { en: "Guest", zh: "游客" }
    your_name { en: "Name", zh: "名字" }
    open { en: "Open", zh: "打开" }
    create { en: "Create", zh: "新建" }
    about_profiles {
        en: "A name opens its profile, or starts one. Profiles stay in this browser, and you can play without one.",
        zh: "输入名字就能打开档案，没有就新建一份。档案只存在这个浏览器里，不建档也可以玩。",
    }
    about_unnamed {
        en: "These games were played without a name. You can give them one below.",
        zh: "这些是没填名字时玩的对局，可以在下面把它们记到某个名字下。",
    }

    import { en: "Import a profile", zh: "导入档案" }
    imported(name: &str, games: usize) { en: "Imported “{name}”. Games: {games}.", zh: "已导入“{name}”，共 {games} 局。" }
    no_room(name: &str) {
        en: "“{name}” was not imported, because this browser's storage is blocked or full. Nothing has changed.",
        zh: "浏览器的存储空间被禁用或已满，没能导入“{name}”。原有内容没有变动。",
    }
    clash(name: &str, here: usize, in_file: usize) {
        en: "There is already a profile called “{name}”. Games here: {here}. Games in the file: {in_file}.",
        zh: "已经有一份叫“{name}”的档案了：本机的有 {here} 局，文件里的有 {in_file} 局。",
    }
    keep_both { en: "Keep both", zh: "两份都留" }
    replace { en: "Replace the one here", zh: "替换本机的" }
    cancel { en: "Cancel", zh: "取消" }
    too_many_games(most: usize) { en: "A profile can hold up to {most} records.", zh: "一份档案最多有 {most} 局记录。" }
    impossible_totals { en: "The totals under “earlier” are out of range.", zh: "“earlier”里的累计数字超出了范围。" }
    unfinished { en: "It is not finished.", zh: "这一局还没有结束。" }
    out_of_range(field: &str) { en: "Its “{field}” is out of range.", zh: "它的“{field}”超出了范围。" }

    play { en: "Play", zh: "玩一局" }
    export { en: "Export", zh: "导出" }
    rename { en: "Rename", zh: "改名" }
    claim { en: "Give a name", zh: "记到名下" }
    save { en: "Save", zh: "保存" }
    merge(name: &str) { en: "Add these games to “{name}”", zh: "把这些对局并入“{name}”" }
    delete { en: "Delete", zh: "删除" }
    delete_question(name: &str) {
        en: "Delete “{name}” and all its games from this device? This cannot be undone.",
        zh: "要从本机删除“{name}”和其中的全部对局吗？删除后无法恢复。",
    }
    renamed(name: &str) { en: "These games are now under “{name}”.", zh: "这些对局已记到“{name}”名下。" }
    deleted(name: &str) { en: "“{name}” has been deleted.", zh: "已删除“{name}”。" }
    no_games { en: "No finished games yet.", zh: "还没有玩完的对局。" }

    results { en: "Results", zh: "战绩" }
    played { en: "Games", zh: "总局数" }
    won { en: "Won", zh: "获胜局数" }
    ended_up { en: "Ended ahead", zh: "净胜的局数" }
    best_total { en: "Highest total", zh: "最高总分" }
    best_turn { en: "Biggest turn", zh: "单回合最高分" }
    quickest { en: "Fewest rounds to a standard win", zh: "标准规则最快几轮获胜" }
    best_tally { en: "Best tally", zh: "单局最高净胜分" }
    best_hand { en: "Biggest hand", zh: "单手最高得分" }
    longest_run { en: "Most hands won in a row", zh: "最长连胜手数" }
    best_accuracy { en: "Best accuracy", zh: "最高准确率" }
    against { en: "Against each opponent", zh: "和各位对手的战绩" }
    opponent { en: "Opponent", zh: "对手" }
    ahead { en: "Ahead", zh: "胜" }
    level { en: "Level", zh: "平" }
    behind { en: "Behind", zh: "负" }
    dealer { en: "The dealer, by hands", zh: "庄家（按手数）" }

    accuracy { en: "accuracy", zh: "准确率" }
    accuracy_over_time { en: "Accuracy over time", zh: "准确率走势" }
    no_accuracy { en: "No game has had a real choice yet.", zh: "还没有遇到过需要抉择的局面。" }
    only_accuracy(score: i32) { en: "{score} out of 100, from one game.", zh: "目前只有一局：{score}（满分 100）。" }
    recent_accuracy(games: usize, mean: i32) {
        en: "{mean} out of 100 over the last {games} games.",
        zh: "最近 {games} 局平均 {mean}（满分 100）。",
    }
    owed(games: usize) { en: "Games still to be reviewed: {games}.", zh: "还有 {games} 局等待复盘。" }
    accuracy_legend(games: usize) {
        en: "A dot is a game, oldest first. The line is the mean of up to {games}.",
        zh: "每个点是一局，从早到晚排列；折线是最近 {games} 局的平均值。",
    }

    history { en: "History", zh: "历史对局" }
    won_with(total: i32) { en: "Won with {total}", zh: "胜，{total} 分" }
    lost_with(total: i32) { en: "Lost with {total}", zh: "负，{total} 分" }
    tally(points: &str) { en: "Tally {points}", zh: "净胜分 {points}" }
    coached { en: "with the coach", zh: "看过教练" }
    gone(games: usize) {
        en: "Older records that have given way: {games}. The totals still count them.",
        zh: "更早的 {games} 局记录已经清理，但仍计入总战绩。",
    }
    limit(most: usize) {
        en: "A profile keeps up to {most} records. Export it to keep older ones.",
        zh: "每份档案最多保留 {most} 局记录，想留着更早的请先导出。",
    }

    dice_fair { en: "Are the dice fair?", zh: "骰子公平吗？" }
    cards_fair { en: "Are the cards fair?", zh: "发牌公平吗？" }
    fair { en: "Every count is within the range that chance allows.", zh: "每一项都在正常波动范围之内。" }
    unusual(rows: usize) {
        en: "Counts outside the range that chance allows: {rows}. Fair luck does this to up to one player in twenty, and so does replaying a seed.",
        zh: "有 {rows} 项超出了正常波动范围。即使完全公平，每二十位玩家里也可能有一位遇到；反复玩同一个随机种子也会这样。",
    }
    fairness_method {
        en: "The band is the range, the tick is the expected count and the dot is what came. Fair luck stays inside all the ranges at once about 19 times in 20, or more.",
        zh: "色带是正常范围，竖线是期望次数，圆点是实际次数。公平的情况下，至少约 95% 的时候，所有项目都会落在范围内。",
    }
    own_dice(count: u32) { en: "Your dice: {count}", zh: "你掷的骰子：{count} 颗" }
    others_dice(count: u32) { en: "Your opponents' dice: {count}", zh: "对手掷的骰子：{count} 颗" }
    own_cards(count: u32) { en: "Your cards: {count}", zh: "你拿到的牌：{count} 张" }
    others_cards(count: u32) { en: "The dealer's and others' cards: {count}", zh: "庄家和其他人的牌：{count} 张" }
    face { en: "Face", zh: "点数" }
    card { en: "Card", zh: "牌" }
    joker { en: "Joker", zh: "王牌" }
    seen { en: "Came", zh: "实际" }
    expected { en: "Expected", zh: "期望" }
    range { en: "Range", zh: "正常范围" }
    outside { en: "outside", zh: "超出" }
}
