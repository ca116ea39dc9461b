// Why the game cannot run. All other words are in the wasm, which is missing when these are needed.

export const FAILURES = {
  oldBrowser: [
    'This browser is too old for the game. It needs Chrome 109, Safari 16.4, Firefox 115 or later.',
    '浏览器版本太旧，无法运行游戏。请使用 Chrome 109、Safari 16.4、Firefox 115 或更新的版本。',
  ],
  policy: [
    "This page's security policy blocks the game. Its script-src needs 'wasm-unsafe-eval'.",
    "本页面的安全策略禁止运行游戏，需要在 script-src 中加入 'wasm-unsafe-eval'。",
  ],
  trustedTypes: [
    "This page's security policy blocks the game. Its trusted-types needs push-your-luck.",
    '本页面的安全策略禁止运行游戏，需要在 trusted-types 中加入 push-your-luck。',
  ],
  network: ['The game could not be loaded. Check the connection and reload.', '游戏加载失败，请检查网络后刷新。'],
  crash: ['The game keeps failing. Your games are saved; please reload.', '游戏反复出错。对局已保存，请刷新页面。'],
};

/**
 * @param {string[]} failure In English, then in Chinese.
 * @param {string} language
 */
export function explain([english, chinese], language) {
  return /^zh/i.test(language) ? chinese : english;
}
