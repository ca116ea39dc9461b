messages! {
    who_plays { en: "Who is playing?", zh: "谁来玩？" }
    person { en: "Person", zh: "真人" }
    who_sits(id: usize) { en: "Who sits in seat {id}", zh: "{id} 号座位由谁来坐" }
    name_of(id: usize) { en: "Name of player {id}", zh: "{id} 号玩家的名字" }
    known_name { en: "Games go into this name's profile.", zh: "对局会记入这个名字的档案。" }
    new_name { en: "A new name starts a new profile.", zh: "新名字，会新建一份档案。" }
    move_up(id: usize) { en: "Move player {id} earlier", zh: "把 {id} 号玩家往前移" }
    remove(id: usize) { en: "Remove player {id}", zh: "移除 {id} 号玩家" }
    seated(names: &str) { en: "Playing: {names}.", zh: "玩家：{names}。" }
    add { en: "Add a player", zh: "添加玩家" }
    rules_in_force(name: &str) { en: "House rules: {name}", zh: "自定义规则：{name}" }
    measure { en: "How strong is it under these rules?", zh: "在这套规则下有多强？" }
    measuring { en: "Working it out…", zh: "正在计算……" }
    against_master(chance: &str) {
        en: "Under these rules it wins {chance} of games against Master.",
        zh: "在这套规则下，单挑大师的胜率是 {chance}。",
    }
    against_dealer(points: &str) {
        en: "Under these rules it averages {points} a hand.",
        zh: "在这套规则下，平均每手得 {points} 分。",
    }
    not_measured { en: "It could not be worked out exactly for these rules.", zh: "这套规则下没能精确算出。" }
    start { en: "Start", zh: "开始" }
}
