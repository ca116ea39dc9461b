messages! {
    title { en: "Push Your Luck", zh: "见好就收" }
    greed_line { en: "Throw for more, or bank it now?", zh: "再掷一把，还是见好就收？" }
    cards_line { en: "Beat the dealer. Don't pass 10½.", zh: "比庄家更接近十点半，可别爆牌。" }
    play { en: "Play", zh: "开始玩" }
    today { en: "Today's game", zh: "每日一局" }
    today_line { en: "Greed, with the same dice for everyone today.", zh: "贪婪骰子，今天人人手气相同。" }
    resume { en: "Continue", zh: "继续" }
    discard { en: "Discard this game", zh: "放弃这一局" }
    discarded { en: "Discarded.", zh: "已放弃。" }
    undo { en: "Undo", zh: "撤销" }
}
