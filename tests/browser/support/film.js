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

/** Stops the page's time. The function that it gives moves that time on by so many milliseconds. */
export async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  return async (ms) => {
    await page.clock.runFor(ms);
    await page.evaluate(advanceAnimations, ms);
  };
}
