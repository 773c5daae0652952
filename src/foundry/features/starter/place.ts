// Where the guide sits. The windows that it speaks of have all of a small screen but the sidebar's strip.

/** In screen pixels. */
const SIDEBAR = 300;
const TABS = 52;
const NARROW = 280;
const EDGE = 4;

export type SidebarState = "collapsed" | "chat" | "list";

export interface Place {
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

/** It leaves in sight a collapsed sidebar's tabs, the newest cards of the chat, and the head of a list. */
export function guidePlace(screen: { width: number; height: number }, sidebar: SidebarState): Place {
  const [width, margin] = sidebar === "collapsed" ? [NARROW, TABS] : [SIDEBAR, EDGE / 2];
  const top = sidebar === "list" ? Math.round(screen.height * 0.6) : EDGE;
  return { left: Math.max(0, screen.width - width - margin), top, width };
}
