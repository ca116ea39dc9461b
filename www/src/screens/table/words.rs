messages! {
    welcome { en: "Welcome to the table.", zh: "欢迎入座。" }
    same_luck { en: "Same luck for everyone.", zh: "这一局人人手气相同。" }
    master_thinks { en: "Master is working out these rules…", zh: "大师正在研究这套规则……" }
    skip { en: "Skip the computer's turn", zh: "跳过电脑的回合" }
    log { en: "Log", zh: "对局记录" }
    rematch { en: "Rematch", zh: "再来一局" }
    review { en: "Review", zh: "复盘" }
    profile { en: "History and statistics", zh: "战绩和统计" }
    leave { en: "Leave", zh: "离开" }
    next_opponent(name: &str) { en: "Take on {name}", zh: "挑战{name}" }
}
