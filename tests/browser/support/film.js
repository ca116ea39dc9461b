// Takes frames of an animation at exact times, however slow the machine is.

/** Runs in the page: holds every animation, and moves it on. */
function advanceAnimations(ms) {
  window.held ??= new WeakSet();
  for (const animation of document.querySelector('push-your-luck').shadowRoot.getAnimations()) {
    const time = window.held.has(animation) ? animation.currentTime + ms : 0;
    window.held.add(animation);
    animation.pause();
    animation.currentTime = time;
    if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
  }
}

/** Call this before the page loads. A timer that is older than the clock cannot be cleared. */
export const installClock = (page) => page.clock.install();

/** Stops the page's time. The function that it gives moves that time on by so many milliseconds. */
export async function stopTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  return async (ms) => {
    await page.clock.runFor(ms);
    await page.evaluate(advanceAnimations, ms);
  };
}
