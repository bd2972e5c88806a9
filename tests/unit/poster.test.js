// A saved picture has no controls or code beside it, so it must say for itself what it shows.
import { expect, test } from "vitest";
import { poster, posterTitle } from "../../www/export/poster.ts";
import { trackName, trackTotals } from "../../www/player/comparison.ts";
import { displayOf } from "../../www/player/options.ts";
import { withTrack } from "./support/engine.js";

test.each([
  [{}, "5 → 17 · Least time 1697"],
  [{ moves: "+1, 2x", range: "0..99", input: "3 22" }, "3 → 22 · +1, ×2 · 0..99"],
  [{ moves: "+1:5, 2x", range: "0..99", input: "3 22" }, "3 → 22 · +1 (5 s), ×2 (1 s) · 0..99"],
  [{ problem: "5014", input: "10 1 10 2 1" }, "1 → 10 · The lift 5014 · +2, −1 · 1..10"],
])("the title of %j names what the author chose", (request, title) =>
  withTrack(request, (_, session) => expect(posterTitle(session, "en")).toBe(title)),
);

test("two runs that differ in order are named by it", () =>
  withTrack(
    { mistake: "plus-before-minus", input: "4 6" },
    (_, session) =>
      expect(session.tracks.map((track) => trackName(session, track, "en"))).toEqual([
        "Your program: ×2 → +1 → −1",
        "Fixed: ×2 → −1 → +1 (this order only)",
      ]),
    "right",
  ));

test("a stack is not called a queue", () =>
  withTrack({ mistake: "depth-first", input: "0 6" }, (track) =>
    expect(trackTotals(track, "en")).toBe("0 pops · 1 push · peak stack 1"),
  ));

test("a cropped picture leaves no room for the three rows to come", () =>
  withTrack({}, (_, session) => {
    session.seek(session.stepOf({ time: 1 }));
    const height = (cropped) => poster(session, { ...displayOf({}), lang: "en", cropped }).height;
    expect(height(false) - height(true)).toBeGreaterThan(3 * 80);
  }));
