messages! {
    greed_intro(most: usize) {
        en: "Open up to {most} entries, one file for each student. Each meets every other, and the results are exact: no luck is involved. A file's name is its player's name.",
        zh: "每位同学一个参赛文件，最多 {most} 个。所有选手两两对战，结果是精确算出来的，不含运气成分。文件名就是选手的名字。",
    }
    cards_intro(most: usize) {
        en: "Open up to {most} entries, one file for each student. Each plays the dealer, and the results are exact: no luck is involved. A file's name is its player's name.",
        zh: "每位同学一个参赛文件，最多 {most} 个。每位选手各自对庄家，结果是精确算出来的，不含运气成分。文件名就是选手的名字。",
    }
    open { en: "Open entries", zh: "打开参赛文件" }
    add_own { en: "Add my player", zh: "加入我的选手" }
    add_examples { en: "Add the examples", zh: "加入示例选手" }
    clear { en: "Remove all", zh: "全部移除" }
    remove(name: &str) { en: "Remove {name}", zh: "移除 {name}" }
    left_out(most: usize, count: usize, first: &str) {
        en: "A tournament holds up to {most} entries. Files left out: {count}, starting with “{first}”.",
        zh: "联赛最多 {most} 个参赛文件。从“{first}”起的 {count} 个没有加入。",
    }
    no_room {
        en: "Under rules this large there is no memory for more entries. Lower the target.",
        zh: "这套规则的局面太多，内存放不下更多选手了。请调低目标分。",
    }
    reading(done: usize, all: usize) { en: "Reading the entries: {done} of {all}", zh: "正在读取参赛文件：{done} / {all}" }
    playing(done: usize, all: usize) { en: "Working out the results: {done} of {all}", zh: "正在计算比赛结果：{done} / {all}" }
    summary(players: usize, broken: usize) {
        en: "Entries that play: {players}. Broken: {broken}.",
        zh: "{players} 位选手参赛，{broken} 个文件有问题。",
    }
    winner(name: &str) { en: "“{name}” wins the tournament.", zh: "“{name}”夺得冠军。" }
    shared_win(players: usize) { en: "{players} players share first place.", zh: "{players} 位选手并列第一。" }
    needs_two { en: "A round robin needs at least two.", zh: "循环赛至少需要两位选手。" }
    broken { en: "Broken entries", zh: "有问题的文件" }
    entries(count: usize) { en: "Entries ({count})", zh: "参赛选手（{count}）" }

    ranking { en: "Ranking", zh: "排名" }
    greed_ranking_note {
        en: "By the average chance of beating each of the others.",
        zh: "按对其他每位选手的平均胜率排名。",
    }
    cards_ranking_note { en: "By expected points per hand against the dealer.", zh: "按对庄家每手的期望得分排名。" }
    rank { en: "Rank", zh: "名次" }
    average_chance { en: "Average chance", zh: "平均胜率" }
    problem { en: "Problem", zh: "问题" }
    grid { en: "Every pairing", zh: "两两对战表" }
    grid_note {
        en: "The chance that a row's player beats a column's. Both are numbered in the order of the ranking.",
        zh: "每一行的选手对每一列选手的胜率。行和列都按排名顺序编号。",
    }
    grid_corner { en: "Player ↓ Opponent →", zh: "选手 ↓ 对手 →" }
    never_ends { en: "May never end; counts as 50%", zh: "可能打不完，按 50% 计" }
}
