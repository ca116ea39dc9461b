//! Words that several screens use.

use push_your_luck::GameId;

use crate::words::Lang;

pub fn game(lang: Lang, game: GameId) -> &'static str {
    match game {
        GameId::Greed => greed(lang),
        GameId::TenAndHalf => ten_and_half(lang),
    }
}

messages! {
    greed { en: "Greed", zh: "贪婪骰子" }
    ten_and_half { en: "Ten and a Half", zh: "十点半" }
    rules { en: "Rules", zh: "规则" }
    house_rules { en: "House rules", zh: "自定义规则" }
    back { en: "Back", zh: "返回" }
    close { en: "Close", zh: "关闭" }
    settings { en: "Settings", zh: "设置" }
    pace { en: "Pace", zh: "速度" }
    sound { en: "Sound", zh: "音效" }
    keys { en: "Shortcut keys", zh: "快捷键" }
    on { en: "On", zh: "开" }
    off { en: "Off", zh: "关" }
    copied { en: "Copied to the clipboard.", zh: "已复制到剪贴板。" }
    copy_by_hand { en: "Select this text and copy it.", zh: "请选中这段文字并复制。" }
    downloaded {
        en: "If no file was saved, select this text and copy it.",
        zh: "如果文件没有保存下来，请选中这段文字并复制。",
    }
    loading { en: "Loading", zh: "正在加载" }
    not_loaded {
        en: "This part could not be loaded. Check the connection and try again.",
        zh: "这部分没能加载出来，请检查网络后再试。",
    }
    profiles { en: "Profiles", zh: "玩家档案" }
    open_record { en: "Open a record", zh: "打开对局" }
    gave_way(most: usize) {
        en: "A profile keeps its latest {most} records, or fewer when space is short, so the oldest now give way. The totals stay. Export the profile to keep its records.",
        zh: "每份档案最多保留最近 {most} 局记录（空间不足时更少），最早的记录已开始清理，总战绩不受影响。想留着记录，请导出档案。",
    }
    solving { en: "Working out best play", zh: "正在求解最优打法" }
    solver_unavailable {
        en: "The solver could not start; check the connection. Until it does there is no coach or review, and Master plays as Calculator.",
        zh: "求解器没能启动，请检查网络。暂时没有教练和复盘，大师会按小算盘的打法来玩。",
    }
    restarted {
        en: "Something went wrong, so the game restarted from its last saved move.",
        zh: "程序出了点问题，已重新启动，并回到最后保存的一步。",
    }
}
