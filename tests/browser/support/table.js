/**
 * Runs in the page: jumps to the end and back, fast and then slowly, and tells where the table rests.
 * Short numbers make more columns and so a shorter scroll bar, which the browser then moves itself.
 */
export async function tableAfterJumps() {
  const figure = document.querySelector("hide-and-seek");
  const wait = async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  };
  const rests = [];
  for (const framesApart of [1, 2, 30]) {
    figure.seek("end");
    await wait(framesApart);
    figure.seek("start");
    await wait(40);
    const cells = figure.shadowRoot.querySelector(".cells");
    rests.push([cells.querySelector("th[scope=col]").textContent, cells.scrollLeft]);
  }
  return rests;
}

export const AT_THE_START = Array(3).fill(["0", 0]);
