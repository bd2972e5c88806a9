// npm run bench: measures the product and its baselines in one run. docs/performance.md has the method.
import { cpus } from "node:os";
import { join } from "node:path";
import { setUpBrowser } from "../scripts/browsers.mjs";
import { bundleOne } from "../scripts/bundle.mjs";
import { serve } from "../scripts/serve.mjs";
import { output, root, say } from "../scripts/shell.mjs";
import "../scripts/build.mjs";

setUpBrowser();
const baselines = join(root, "target", "baselines");
for (const name of ["d3", "graphviz", "search"]) {
  await bundleOne(`bench/baselines/${name}.ts`, `${name}.js`, {
    outDir: baselines,
    name: "Baseline",
  });
}
say("Measuring natively");
const native = JSON.parse(
  output("cargo", "bench", "--quiet", "--bench", "native").split("\n").at(-1) ?? "",
);

say("Measuring in Chromium");
const { browser, frameTimes, median, medians, numbers, onFreshPage, percentOnTime, untilQuiet } =
  await import("./browser.mjs");
const server = await serve({ "/baselines/": baselines, "/": join(root, "dist") });
const OURS = '<script src="/hide-and-seek.js"></script>';
/** @param {string} body */
const pageOf = (body) => server.publish(`<!doctype html><meta charset="utf-8"><body>${body}`);

let misses = 0;
/** @type {(measure: string, ours: string, baseline: string, goal: string, met: boolean) => void} */
const report = (measure, ours, baseline, goal, met) => {
  misses += Number(!met);
  console.log(`| ${measure} | ${ours} | ${baseline} | ${goal} | ${met ? "yes" : "NO"} |`);
};
/** @param {number} time */
const ms = (time) =>
  `${time.toLocaleString("en", { maximumFractionDigits: time < 10 ? 2 : 0 })} ms`;
console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log("| Measure | Ours | Baseline | Goal | Met |\n|---|---|---|---|---|");

/** @type {(scripts: string, drawing: string) => () => Promise<number[]>} */
const firstPicture = (scripts, drawing) => {
  const painted = "requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))";
  const address = pageOf(
    `${scripts}<script>shown = Promise.resolve(${drawing}).then(() => new Promise((resolve) => ${painted}))</script>`,
  );
  const sinceRequestAndNavigation = `const now = await shown;
    return [now - performance.getEntriesByName(document.scripts[0].src)[0].startTime, now];`;
  return () => onFreshPage(address, (page) => numbers(page, sinceRequestAndNavigation));
};
/** @param {string} input */
const ourPicture = (input) =>
  firstPicture(
    `${OURS}<hide-and-seek id="ours" input="${input}" at="end"></hide-and-seek>`,
    "ours.ready",
  );
/** @param {string} name */
const baseline = (name) => `<script src="/baselines/${name}.js"></script>`;
/** @param {number[]} times */
const bothTimes = ([time = 0, whole = 0]) => `${ms(time)} (${ms(whole)} from navigation)`;

const [large = [], small = [], graphviz = []] = await medians(
  15,
  ourPicture("0 100000"),
  ourPicture("5 17"),
  firstPicture(baseline("graphviz"), "Baseline.draw(5, 17)"),
);
// Apart from the others, because clearing away its page slows the next ones down.
const [d3 = []] = await medians(3, firstPicture(baseline("d3"), "Baseline.draw(0, 100000)"));
const lead = Number(d3[0]) / Number(large[0]);
report(
  "First picture, `0 100000`",
  bothTimes(large),
  `d3-hierarchy, ${bothTimes(d3)}`,
  "40× faster",
  lead >= 40,
);
report(
  "First picture, `5 17`",
  bothTimes(small),
  `Graphviz, ${bothTimes(graphviz)}`,
  "faster",
  Number(small[0]) < Number(graphviz[0]),
);

const d3Pan = await onFreshPage(
  pageOf(`${baseline("d3")}<script>Baseline.draw(0, 100000)</script>`),
  (page) =>
    frameTimes(
      page,
      'document.querySelector("g").setAttribute("transform", "translate(" + index * 9 + ")")',
      7,
    ),
);
const SCRUB_BACK =
  'const slider = part("[type=range]"); slider.value -= Math.ceil(slider.max / 320); slider.dispatchEvent(new Event("input"))';
const PAN =
  'part(".panes").dispatchEvent(new KeyboardEvent("keydown", { key: index % 16 < 8 ? "ArrowLeft" : "ArrowRight", shiftKey: true, bubbles: true }))';
const ZOOM_IN = 'part(".zoom button:nth-child(2)").click()';
/** Eight times the speed takes playback through the whole search in the frames measured. */
const PLAY = "at=start&speed=8&autoplay";

/** @type {(measure: string, address: string, eachFrame: string, baseline?: string) => Promise<void>} */
const smoothness = async (measure, address, eachFrame, baseline = "") => {
  const [[percent = 0] = []] = await medians(3, () =>
    onFreshPage(address, async (page) => {
      // Nobody can drag a picture before it is painted. One that plays by itself never comes to rest.
      if (address.includes("at=end")) await numbers(page, "return frame()").then(untilQuiet);
      return [percentOnTime(await frameTimes(page, eachFrame))];
    }),
  );
  report(measure, `${percent.toFixed(1)}% on time`, baseline, "95%", percent >= 95);
};
for (const input of ["0 100000", "100000 0"]) {
  const site = `${server.origin}/?input=${input}&`;
  await smoothness(`Playing \`${input}\``, site + PLAY, "");
  await smoothness(`Scrubbing \`${input}\` backward`, `${site}at=end`, SCRUB_BACK);
  const panned = input === "0 100000" ? `d3, ${ms(median(d3Pan))} a frame` : "";
  await smoothness(
    `Panning \`${input}\``,
    `${site}at=end&view=line`,
    `if (index % 50 === 0) ${ZOOM_IN}; ${PAN}`,
    panned,
  );
}
const thirty = Array.from(
  { length: 30 },
  (_, index) => `<hide-and-seek input="${index} 100000" autoplay loop speed="8"></hide-and-seek>`,
);
await smoothness(
  "Scrolling past 30 playing figures",
  pageOf(OURS + thirty.join("")),
  "scrollBy(0, 26)",
);

const [solving = 0, plain = 0] = await onFreshPage(pageOf(OURS + baseline("search")), (page) =>
  numbers(
    page,
    `const runs = [() => HideAndSeek.solve({ input: "0 100000" }), () => Baseline.distances(0)];
    const times = [[], []];
    for (let round = 0; round < 31; round++) {
      for (const [which, run] of runs.entries()) {
        const start = performance.now();
        for (let repeat = 0; repeat < 20; repeat++) await run();
        times[which].push((performance.now() - start) / 20);
      }
    }
    return times.map((list) => list.sort((a, b) => a - b)[15]);`,
  ),
);
report(
  "`solve`, `0 100000`, warm",
  ms(solving),
  `JavaScript on Int32Array, ${ms(plain)}`,
  "within 4×",
  solving <= 4 * plain,
);
report(
  "The same natively",
  ms(native.ours),
  `\`pathfinding\`, ${ms(native.pathfinding)}`,
  "faster",
  native.ours < native.pathfinding,
);

const [settled = 0, later = 0] = await onFreshPage(
  pageOf(`${OURS}<hide-and-seek stop="empty"></hide-and-seek>`),
  (page) =>
    numbers(
      page,
      `const change = async (index) => {
      figure.setAttribute("problem", ["1697", "12851", "13549", "13913"][index % 4]);
      figure.setAttribute("input", index < 4 ? "0 100000" : index < 8 ? "100000 0" : (index * 7919) % 100001 + " " + (index * 104729) % 100001);
      await figure.ready;
    };
    for (let index = 0; index < 8; index++) await change(index);
    const settled = megabytes();
    for (let index = 8; index < 208; index++) await change(index);
    return [settled, megabytes()];`,
    ),
);
report(
  "Wasm memory, full classic searches",
  `${settled.toFixed(1)} MB`,
  "",
  "under 16 MB",
  settled < 16,
);
report("…after 200 changes of input", `${later.toFixed(1)} MB`, "", "no growth", later === settled);

const idlePage = pageOf(
  `${OURS}<hide-and-seek></hide-and-seek><div style="height:3000px"></div><hide-and-seek autoplay loop></hide-and-seek>`,
);
const [idle] = await onFreshPage(idlePage, (page) =>
  numbers(
    page,
    "await frame(); await frame(); const before = probe.frames; await new Promise((resolve) => setTimeout(resolve, 2000)); return probe.frames - before",
  ),
);
report("Frames drawn in 2 s, paused or off screen", String(idle), "", "none", idle === 0);

/** @param {number} positions */
async function scale(positions, changes = {}) {
  const options = JSON.stringify({
    problem: "custom",
    range: `0..${positions - 1}`,
    input: "0 1",
    stop: "empty",
    ...changes,
  });
  const body = `const times = [];
    for (let run = 0; run < 7; run++) {
      const start = performance.now();
      const search = await HideAndSeek.createSearch(${options});
      times.push(performance.now() - start);
      search.free();
    }
    return [times.sort((a, b) => a - b)[3], megabytes()];`;
  const [time = 0, memory = 0] = await onFreshPage(pageOf(OURS), (page) => numbers(page, body));
  return { time, memory };
}
const [tenth, million] = [await scale(100_000), await scale(1_000_000)];
report(
  "Recording 1,000,000 positions",
  ms(million.time),
  `100,000: ${ms(tenth.time)}`,
  "within 15×",
  million.time <= 15 * tenth.time,
);
report(
  "…and its memory",
  `${million.memory.toFixed(1)} MB`,
  `100,000: ${tenth.memory.toFixed(1)} MB`,
  "within 15×",
  million.memory <= 15 * tenth.memory,
);
/** @type {[string, (positions: number) => object][]} */
const costlier = [
  ["by Dijkstra", () => ({ moves: "x-1:2, x+1:3, 2x:5" })],
  [
    "scattered over a board of 10^12",
    (count) => ({ moves: "x+1000", range: `0..${1e12}`, input: `${1e12 - 1000 * (count - 1)} 0` }),
  ],
];
for (const [how, changes] of costlier) {
  const [few, many] = [await scale(1e5, changes(1e5)), await scale(1e6, changes(1e6))];
  const [ours, base] = [many, few].map(
    ({ time, memory }) => `${ms(time)}, ${memory.toFixed(1)} MB`,
  );
  console.log(`| …${how} | ${ours} | 100,000: ${base} | | |`);
}
for (const [shape, input] of [
  ["wide", "0 999999"],
  ["deep", "999999 0"],
]) {
  const site = `${server.origin}/?problem=custom&range=0..999999&input=${input}&${shape === "wide" ? "stop=empty&" : ""}`;
  await smoothness(`Playing 1,000,000 positions, ${shape}`, site + PLAY, "");
  await smoothness(
    `Stepping back through them, ${shape}`,
    `${site}at=end`,
    'figure.step("node", index % 2 ? -1 : -6000)',
  );
}

await browser.close();
server.close();
process.exitCode = misses ? 1 : 0;
