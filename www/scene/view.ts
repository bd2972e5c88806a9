import type { Answer, Brief, Focus, NodeView, Run } from "../engine/types.ts";
import type { Language } from "../i18n/language.ts";
import type { Camera } from "./line/camera.ts";
import type { Opening } from "./shapes.ts";

/** A search, standing at the step to be drawn. */
export interface Subject {
  run: Run;
  brief: Brief;
  answer: Answer;
}

/** How a reader is looking at it. */
export interface View {
  width: number;
  height: number;
  lang: Language;
  edges: "tree" | "all";
  /** Which of the fastest routes to show, from 0. */
  route: number;
  /** The position whose route is shown in place of the answer's. */
  selected?: number | null;
  /** The position under the pointer, here or in a panel. */
  pointed?: number | null;
  opened?: Opening | null;
  /** Where the number line has been moved to. */
  camera?: Camera | null;
  /** Rows to leave room for, so that they line up with those of the picture beside this one. */
  rows?: number;
  /** For a saved picture: leaves out what is queued beyond the answer's row. */
  still?: boolean;
  /** For the picture of a whole second: no node is singled out as the current one. */
  calm?: boolean;
  /** Draws no more rows than this, although free moves may have begun the next. */
  upTo?: number;
}

/** A route to draw: the node it ends at, and which of that node's routes. */
export interface Trail {
  end: NodeView;
  choice: number;
}

/** The nodes that this step is about. */
export interface Cast {
  current: NodeView | null;
  attempt: Focus["attempt"];
  /** The node that the move being tried made or ran into. */
  touched: NodeView | null;
  target: NodeView | null;
  selected: NodeView | null;
  /** The route to highlight: to the selected node, or at the end to the target. */
  lit: Trail | null;
  /** The routes to keep in view, most important first. */
  trails: Trail[];
}

export function castOf({ run }: Subject, view: View): Cast {
  const node = (id: number | null | undefined): NodeView | null =>
    id == null ? null : run.node(id);
  const focus = run.focus();
  const attempt = view.calm ? null : focus.attempt;
  const current = view.calm ? null : node(focus.current);
  const target = node(focus.target);
  const selected = view.selected == null ? null : node(run.nodeAt(view.selected));
  const solved = run.at === run.length && run.found() !== undefined;
  const trail = (end: NodeView | null): Trail[] =>
    end ? [{ end, choice: solved && end.id === target?.id ? view.route : 0 }] : [];
  return {
    current,
    attempt,
    touched: node(attempt?.to),
    target,
    selected,
    lit: trail(selected ?? (solved ? target : null))[0] ?? null,
    // With no current node, the route to come gives wide rows something to fold around.
    trails: [selected, current, target ?? (view.calm ? node(run.found()) : null)].flatMap(trail),
  };
}
