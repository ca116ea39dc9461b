messages! {
    title { en: "Use in your course", zh: "用于课堂" }
    set_up { en: "Set up a lesson", zh: "布置练习" }
    mark { en: "Mark hand-ins", zh: "收作业" }

    settings { en: "1. Pick the settings", zh: "1. 选好设置" }
    game { en: "Game", zh: "游戏" }
    own_rules { en: "Your own…", zh: "自定义…" }
    opponents { en: "Computer players", zh: "电脑玩家" }
    add(name: &str) { en: "Add {name}", zh: "添加{name}" }
    remove(name: &str) { en: "Remove {name}", zh: "移除{name}" }
    language { en: "Language", zh: "语言" }
    students_choice { en: "Student's own", zh: "学生自选" }
    seed { en: "Seed", zh: "随机种子" }
    seed_hint {
        en: "Type any word, and the whole class gets the same dice or cards. Left empty, each student's are random.",
        zh: "随便填一个词，全班拿到的骰子或牌就都一样；不填则各人随机。",
    }
    lock {
        en: "Lock the game, rules, opponents and coach",
        zh: "锁定游戏、规则、对手和教练",
    }
    grade { en: "Make it an assignment, with a score", zh: "布置成作业，计成绩" }
    choices { en: "Choices that count", zh: "计分的选择次数" }
    bad_choices(most: usize) {
        en: "“Choices that count” must be a whole number from 1 to {most}.",
        zh: "“计分的选择次数”要填 1 到 {most} 之间的整数。",
    }
    long_seed { en: "The seed is too long. A word or two is enough.", zh: "随机种子太长了，一两个词就够。" }
    length(games: usize) { en: "Games this takes: about {games}.", zh: "大约要玩 {games} 局。" }
    grade_hint {
        en: "The score is how close the choices come to best play, so luck grades nobody. The coach, lab and review stay closed until the end.",
        zh: "成绩看的是选择有多接近最优打法，与运气无关。做完之前不能用教练、实验室和复盘。",
    }

    preview { en: "Try it as a student", zh: "试试学生那边的样子" }

    hand_out { en: "2. Hand it out", zh: "2. 发给学生" }
    address { en: "Where the game is hosted", zh: "游戏所在的网址" }
    address_hint { en: "The link, QR code, iframe and tag lead here.", zh: "链接、二维码、iframe 和标签都指向这个网址。" }
    no_address {
        en: "Students cannot open the game at this page's address. For a link or a QR code, type the address where it is hosted. If it is hosted nowhere, hand out one of the files below.",
        zh: "学生无法通过当前页面的地址打开游戏。要生成链接或二维码，请填写游戏发布后的网址；还没有发布的话，可以直接发下面的文件。",
    }
    private_address {
        en: "This address opens only on the same network. Students at home or on mobile data cannot reach it.",
        zh: "这是局域网地址，只有连着同一个网络才能打开，在家里或用手机流量都不行。",
    }
    only_here {
        en: "That address opens only on this device, so students cannot use it.",
        zh: "这个地址只能在本机打开，学生用不了。",
    }
    not_an_address {
        en: "That is not a web address. One looks like https://example.org/game/.",
        zh: "这不是网址。网址的样子是 https://example.org/game/。",
    }
    copy_link { en: "Copy the link", zh: "复制链接" }
    link_hint { en: "For any platform, chat or email", zh: "学习通、雨课堂、微信群都能发" }
    show_qr { en: "Project a QR code", zh: "投影二维码" }
    qr_hint { en: "For phones in the classroom", zh: "课堂上让学生扫码" }
    copy_iframe { en: "Copy the iframe", zh: "复制 iframe" }
    iframe_hint { en: "For a course page's HTML editor", zh: "贴进课程页面的 HTML 编辑器" }
    copy_tag { en: "Copy the tag", zh: "复制标签" }
    tag_hint { en: "For a site of your own", zh: "用于你自己的网页" }
    frame_title { en: "Push Your Luck", zh: "见好就收" }
    no_tag {
        en: "With the single file there is no tag, which needs the whole site's files. Use the iframe.",
        zh: "标签需要整个网站的文件，所以单文件版不提供。请改用 iframe。",
    }
    tag_fallback {
        en: "The game is loading. If it does not appear, try a newer browser.",
        zh: "游戏加载中。如果一直不出现，请换用新版浏览器。",
    }
    save_file { en: "Download the single file", zh: "下载单文件版" }
    file_hint { en: "Opens on a computer, with no network", zh: "在电脑上双击就能玩，不用联网" }
    save_scorm { en: "Download the SCORM package", zh: "下载 SCORM 课件包" }
    scorm_hint { en: "Always an assignment; the platform gets the score", zh: "总是作业，成绩自动记入平台" }
    mend_first { en: "Mend the settings above first.", zh: "请先改正上面的设置。" }
    saved(name: &str) {
        en: "“{name}” is in your downloads, with these settings inside.",
        zh: "“{name}”已下载，里面带着这些设置。",
    }
    if_blocked {
        en: "If no file is saved, the page around this one blocks downloads. Open the game in a tab of its own.",
        zh: "如果文件没有保存下来，说明外层页面禁止了下载，请在新标签页里单独打开游戏。",
    }
    not_made { en: "The file could not be made. Reload, and try again.", zh: "文件没能生成，请刷新后再试。" }

    scan { en: "Scan to play", zh: "扫码开始" }
    qr_label { en: "QR code of the link below", zh: "下方链接的二维码" }
    too_long_for_qr {
        en: "The link is too long for a QR code. Shorten the seed or the address.",
        zh: "链接太长，放不进二维码。请把随机种子或网址改短一些。",
    }
}
